@tool
extends CourtArt
## The court's lines: the upper bound, the side bands, the end nets and the rack of spare balls.

const HEART: Texture2D = preload("res://art/icons/heart.svg")
## One piece of the net on the right. They are stacked.
const NET: Texture2D = preload("res://art/icons/net.svg")
const HEART_GAP: float = 30.0
const POLE_HEIGHT: float = 54.0


func _start() -> void:
	stage.lineup_changed.connect(queue_redraw)
	stage.climb.ink_changed.connect(queue_redraw)


func _paint(brush: Brush, config: CourtConfig) -> void:
	for side: float in [-1.0, 1.0]:
		_paint_flag(brush, config, side)
	if stage.is_ribbon:
		return
	_paint_bound(config)
	for side: float in [-1.0, 1.0]:
		_paint_band(brush, config, side)
		_paint_net(config, side)
	var slots: PackedVector2Array = stage.court.get_rack_slots()
	if slots.size() > 1:
		var rack: Rect2 = stage.court.transform * config.rack_area
		brush.capsule(rack, config.floor_color.darkened(0.3))
		for slot: Vector2 in slots:
			brush.disc(slot * stage.stretch, config.ball_radius, config.floor_color.lightened(0.12))


## A row of separate hearts, so that the bound does not look like a wall.
func _paint_bound(config: CourtConfig) -> void:
	var each_way: int = mini(int(config.side_band_x * stage.stretch.x / HEART_GAP), 100)
	var height: float = config.bound_height * stage.stretch.y
	for index: int in range(-each_way, each_way + 1):
		var fade: float = 1.0 - pow(index / (each_way + 1.0), 2.0)
		var place: Vector2 = Vector2(index * HEART_GAP, 2.0 * sin(index) - height)
		var color: Color = Color(stage.climb.ink, 0.12 + 0.3 * fade)
		draw_texture_rect(HEART, Rect2(place, Vector2.ZERO).grow(5.0), false, color)


func _paint_band(brush: Brush, config: CourtConfig, side: float) -> void:
	var x: float = side * config.side_band_x * stage.stretch.x
	var height: float = 0.85 * config.bound_height * stage.stretch.y
	var band: Rect2 = Rect2(x, -height, side * 12.0, height).abs()
	brush.block(band, Color(stage.climb.ink, 0.0), Color(stage.climb.ink, 0.26))


## The net is behind the flag, and stops a ball that is already out.
func _paint_net(config: CourtConfig, side: float) -> void:
	var piece: Texture2D = stage.get_texture(NET)
	var size: Vector2 = piece.get_size()
	var reach: Vector2 = Vector2(config.side_band_x + config.run_off, config.bound_height)
	reach *= stage.stretch
	var left: float = side * reach.x + minf(side, 0.0) * size.x
	for row: int in mini(int(reach.y / size.y), 100):
		# A negative width mirrors it in place.
		var place: Rect2 = Rect2(left, -(row + 1) * size.y, side * size.x, size.y)
		draw_texture_rect(piece, place, false, Color(stage.climb.ink, 0.7))


func _paint_flag(brush: Brush, config: CourtConfig, side: float) -> void:
	var x: float = side * config.side_band_x * stage.stretch.x
	var top: Vector2 = Vector2(x, -POLE_HEIGHT * stage.growth)
	var tip: Vector2 = top + Vector2(side * 26.0, 9.0) * stage.growth
	var flag: Color = config.player_color if side < 0.0 else config.partner_color
	var fade: Vector2 = Vector2.UP / stage.zoom
	brush.shade([top + fade, tip + fade], [top, tip], [Color(flag, 0.0)], [flag])
	brush.shade([top, tip], [top + Vector2(0.0, 18.0 * stage.growth), tip], [flag], [flag])
	if stage.is_ribbon:
		brush.stroke(Vector2(x, 0.0), top, 3.4 * stage.growth, Climb.DAY_INK)
	brush.stroke(
		Vector2(x, 0.0),
		top,
		1.3 * stage.growth,
		Climb.NIGHT_INK if stage.is_ribbon else stage.climb.ink
	)
