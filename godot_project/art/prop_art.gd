@tool
class_name PropArt
extends CourtArt
## The scenery's props on and around the floor.

## Keeps a tiny `repeat` from asking for thousands of copies.
const MIN_REPEAT: float = 16.0


## Draws every copy of `prop` that is in the window. Copies of one picture are one draw call.
static func paint(art: CourtArt, prop: SceneryProp, skylines: Array[Skyline]) -> void:
	if prop == null or prop.picture == null:
		return
	var picture: Texture2D = art.stage.get_texture(prop.picture)
	var has_skyline: bool = prop.stands_on >= 0 and prop.stands_on < skylines.size()
	var ground: Skyline = skylines[prop.stands_on] if has_skyline else null
	var view: Rect2 = art.stage.view().grow(picture.get_width())
	for place: Vector3 in prop.places:
		var size: Vector2 = picture.get_size() * absf(place.z)
		var first_x: float = place.x
		if prop.beside_court:
			first_x += (
				signf(place.x) * art.stage.court.effective_config.side_band_x * art.stage.stretch.x
			)
		for x: float in _repeat(first_x, prop.repeat, view):
			var foot: Vector2 = Vector2(x, place.y + (ground.get_y(x) if ground else 0.0))
			var rect: Rect2 = Rect2(foot - size * Vector2(0.5, 1.0), size)
			# A negative width mirrors the picture where it stands.
			rect.size.x *= signf(place.z)
			art.draw_texture_rect(picture, rect, false, prop.tint)


static func _repeat(x: float, spacing: float, view: Rect2) -> PackedFloat32Array:
	if spacing <= 0.0:
		return [x]
	var step: float = maxf(spacing, MIN_REPEAT)
	var copies: PackedFloat32Array = []
	for copy: int in range(ceili((view.position.x - x) / step), ceili((view.end.x - x) / step)):
		copies.append(x + copy * step)
	return copies


func _paint(_brush: Brush, _config: CourtConfig) -> void:
	for prop: SceneryProp in stage.scenery.props:
		paint(self, prop, [])
