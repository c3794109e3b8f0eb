class_name KeepsakeArt
extends CourtArt
## One prop for each level of a keepsake that is owned, in one draw call.

## `Keepsake.places` assumes this half-width of court, run-off included. Others scale it.
const HALF_WIDTH: float = 440.0
const HOP: float = 6.0
const HOP_SECONDS: float = 0.16

var keepsake: Keepsake
var count: int = 0

var _shop: CourtShop
var _tween: Tween


func _init(shown: Keepsake, shop: CourtShop) -> void:
	keepsake = shown
	_shop = shop


func _ready() -> void:
	_shop.changed.connect(_count_props)
	stage.style_changed.connect(_count_props)
	if keepsake.cheers:
		stage.court.mark_reached.connect(_hop.unbind(1))
		stage.cheered.connect(_hop)
	_count_props()


func _count_props() -> void:
	count = mini(_shop.get_level(keepsake), keepsake.places.size()) if keepsake.sheet else 0
	queue_redraw()


func _paint(_brush: Brush, config: CourtConfig) -> void:
	if count == 0:
		return
	var sheet: Texture2D = stage.get_keepsake_texture(keepsake.sheet)
	var cell: Vector2 = sheet.get_size() / Vector2(keepsake.places.size(), 1.0)
	var spread: float = (config.side_band_x + config.run_off) / HALF_WIDTH
	# Standing props do not grow with the court, as the space below the floor is fixed.
	var growth: float = spread if keepsake.hangs else minf(spread, 1.0)
	var top: float = stage.view().position.y + cell.y * growth if keepsake.hangs else 0.0
	for index: int in count:
		var foot: Vector2 = keepsake.places[index] * growth + Vector2(0.0, top)
		var rect: Rect2 = Rect2(foot - cell * growth * Vector2(0.5, 1.0), cell * growth)
		draw_texture_rect_region(sheet, rect, Rect2(Vector2(index * cell.x, 0.0), cell))


func _hop() -> void:
	if count == 0 or not stage.reserve_tween():
		return
	if _tween:
		_tween.kill()
	_tween = create_tween().set_loops(3).set_trans(Tween.TRANS_QUAD)
	_tween.tween_property(self, "position:y", -HOP, HOP_SECONDS).set_ease(Tween.EASE_OUT)
	_tween.tween_property(self, "position:y", 0.0, HOP_SECONDS).set_ease(Tween.EASE_IN)
