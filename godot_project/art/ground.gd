@tool
extends CourtArt
## The floor. Unlike the backdrop, it does not move during the climb.

const TURF: float = 5.0


func _paint(brush: Brush, config: CourtConfig) -> void:
	var view: Rect2 = stage.view()
	var ground: Color = Color(config.floor_color, 1.0)
	var turf: Color = ground.blend(stage.scenery.turf_color)
	# In the ribbon, a light top edge keeps it visible on a dark desktop.
	var edge: Color = turf.lightened(0.35) if stage.is_ribbon else turf
	var depth: float = TURF * stage.growth
	brush.block(Rect2(view.position.x, 0.0, view.size.x, depth), edge, edge)
	brush.block(
		Rect2(view.position.x, depth, view.size.x, view.end.y),
		ground.lerp(turf, 0.18),
		ground.darkened(0.2)
	)


func _start() -> void:
	material = stage.climb.solid
