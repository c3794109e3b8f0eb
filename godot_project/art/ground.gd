extends CourtArt
## The floor. Unlike the backdrop, it does not move during the climb.

const TURF: float = 5.0


func _ready() -> void:
	stage.style_changed.connect(func() -> void: material = null if stage.is_strip else Climb.SOLID)


func _paint(brush: Brush, config: CourtConfig) -> void:
	var view: Rect2 = stage.view()
	var ground: Color = Color(config.floor_color, 1.0)
	var turf: Color = ground.blend(stage.scenery.turf_color)
	if stage.is_strip:
		var band: Rect2 = Rect2(view.position.x, 0.0, view.size.x, view.end.y)
		brush.capsule(band, ground)
		# A light top edge keeps it visible on a dark desktop.
		var inset: float = 0.4 * band.size.y
		var light: Color = turf.lightened(0.35)
		brush.block(
			Rect2(band.position.x + inset, 0.0, band.size.x - 2.0 * inset, TURF), light, light
		)
		return
	brush.block(Rect2(view.position.x, 0.0, view.size.x, TURF), turf, turf)
	brush.block(
		Rect2(view.position.x, TURF, view.size.x, view.end.y),
		ground.lerp(turf, 0.18),
		ground.darkened(0.2)
	)
