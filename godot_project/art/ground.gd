extends CourtArt
## The floor, which stays where the rules put it at every height.

const TURF: float = 5.0


func _paint(brush: Brush, config: CourtConfig) -> void:
	var view: Rect2 = stage.view()
	var ground: Color = Color(config.floor_color, 1.0)
	var turf: Color = ground.blend(stage.scenery.turf_color)
	brush.block(Rect2(view.position.x, 0.0, view.size.x, TURF), turf, turf)
	brush.block(
		Rect2(view.position.x, TURF, view.size.x, view.end.y),
		ground.lerp(turf, 0.18),
		ground.darkened(0.2)
	)
