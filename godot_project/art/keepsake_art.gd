@tool
class_name KeepsakeArt
extends CourtArt
## One prop for each level of a keepsake that is owned, in one draw call.

## `Keepsake.places` assumes this half-width of court, run-off included. Others scale it.
const HALF_WIDTH: float = 440.0
## Hanging props are drawn smaller, which leaves the middle free for the count.
const HANGING_SCALE: float = 0.86
## The height of a prop in the ribbon, as a share of the floor's.
const RIBBON_SHARE: float = 0.92
const HOP: float = 6.0
const HOP_SECONDS: float = 0.16
const EVERY_PROP: int = -1

var keepsake: Keepsake
var count: int = 0
## In the ribbon, `turns` keepsakes alternate along the floor. `turn` is this one's place in them.
var turn: int = 0
var turns: int = 1

## Where each prop was last drawn.
var _rects: Array[Rect2] = []
var _tween: Tween
var _hopping: int = EVERY_PROP
var _lift: float = 0.0:
	set(value):
		_lift = value
		queue_redraw()


## The index of the prop at `point`, in the Stage's space, or -1.
func find_prop(point: Vector2) -> int:
	return _rects.find_custom(func(rect: Rect2) -> bool: return rect.has_point(point))


func hop(index: int = EVERY_PROP) -> void:
	if count == 0 or not stage.reserve_tween():
		return
	if _tween:
		_tween.kill()
	_hopping = index
	_tween = create_tween().set_loops(3 if index == EVERY_PROP else 1).set_trans(Tween.TRANS_QUAD)
	var height: float = HOP * stage.growth * (1.0 if index == EVERY_PROP else 2.0)
	_tween.tween_property(self, "_lift", height, HOP_SECONDS).set_ease(Tween.EASE_OUT)
	_tween.tween_property(self, "_lift", 0.0, HOP_SECONDS).set_ease(Tween.EASE_IN)


func _start() -> void:
	stage.shop.changed.connect(_count_props)
	stage.style_changed.connect(_count_props)
	if keepsake.cheers:
		stage.court.mark_reached.connect(hop.unbind(1))
		stage.cheered.connect(hop)
	_count_props()


func _count_props() -> void:
	var before: int = count
	count = mini(stage.shop.get_level(keepsake), keepsake.places.size()) if keepsake.sheet else 0
	if count != before:
		queue_redraw()


func _paint(_brush: Brush, config: CourtConfig) -> void:
	_rects.clear()
	if count == 0:
		return
	var sheet: Texture2D = stage.get_keepsake_texture(keepsake.sheet)
	var cell: Vector2 = sheet.get_size() / Vector2(keepsake.places.size(), 1.0)
	for index: int in count:
		var rect: Rect2 = (
			_place_in_ribbon(index, cell) if stage.is_ribbon else _place(index, cell, config)
		)
		_rects.append(rect)
		rect.position.y -= _lift if _hopping in [EVERY_PROP, index] else 0.0
		draw_texture_rect_region(sheet, rect, Rect2(Vector2(index * cell.x, 0.0), cell))


func _place(index: int, cell: Vector2, config: CourtConfig) -> Rect2:
	var place: Vector2 = keepsake.places[index]
	var reach: float = config.side_band_x + config.run_off
	var spread: float = reach / HALF_WIDTH
	if keepsake.on_nets:
		var x: float = signf(place.x) * (reach * stage.stretch.x - 0.15 * cell.x)
		return _standing_at(Vector2(x, place.y * stage.stretch.y), cell)
	if keepsake.hangs:
		var size: Vector2 = cell * spread * HANGING_SCALE
		var top: float = stage.view().position.y + place.y
		return _standing_at(Vector2(place.x * spread * stage.stretch.x, top + size.y), size)
	# Standing props do not grow with the court, as the space below the floor is fixed.
	var shrink: float = minf(spread, 1.0)
	return _standing_at(place * Vector2(stage.stretch.x, 1.0) * shrink, cell * shrink)


## They fill the floor from the middle outward, as they are bought.
func _place_in_ribbon(index: int, cell: Vector2) -> Rect2:
	var area: Rect2 = stage.get_area()
	var slot: int = index if keepsake.hangs else index * turns + turn
	var pitch: float = area.size.x / (keepsake.places.size() * (1 if keepsake.hangs else turns))
	var x: float = ((slot >> 1) + 0.5) * pitch * (1.0 if slot % 2 else -1.0)
	var size: Vector2 = cell * minf(RIBBON_SHARE * area.end.y / cell.y, pitch / cell.x)
	return _standing_at(Vector2(x, size.y if keepsake.hangs else area.end.y), size)


static func _standing_at(foot: Vector2, size: Vector2) -> Rect2:
	return Rect2(foot - size * Vector2(0.5, 1.0), size)
