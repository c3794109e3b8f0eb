extends CourtArt
## Hills and floor, with no layer covering another. Each venue's sky colour seeds its own skyline.

const STRIDE: float = 16.0
const TURF: float = 4.0

var _rng: RandomNumberGenerator = RandomNumberGenerator.new()


func _paint(brush: Brush, config: CourtConfig) -> void:
	var sky: Color = config.sky_color
	var view: Rect2 = stage.view()
	_rng.seed = sky.to_rgba32()
	var far: PackedVector2Array = _skyline(view, 62.0, 20.0)
	var near: PackedVector2Array = _skyline(view, 24.0, 12.0)
	# Dark colours must be further apart to be told apart.
	var shade: float = lerpf(0.4, 0.16, sky.get_luminance())
	var far_color: Color = sky.lerp(config.floor_color, shade)
	brush.ribbon(far, near, far_color, sky)
	brush.ribbon(near, _skyline(view, 0.0, 0.0), sky.lerp(config.floor_color, 2 * shade), far_color)
	var ground: Color = config.floor_color
	var turf: Color = ground.lerp(sky, 0.22)
	brush.block(Rect2(view.position.x, 0.0, view.size.x, TURF), turf, turf)
	brush.block(
		Rect2(view.position.x, TURF, view.size.x, view.end.y), ground, ground.darkened(0.15)
	)


func _skyline(view: Rect2, height: float, swell: float) -> PackedVector2Array:
	var phase: float = _rng.randf() * TAU
	var pace: float = _rng.randf_range(0.007, 0.012)
	var points: PackedVector2Array = []
	for column: int in range(floori(view.position.x / STRIDE), ceili(view.end.x / STRIDE) + 1):
		var x: float = column * STRIDE
		var wave: float = sin(x * pace + phase) + 0.4 * sin(2.3 * (x * pace - phase))
		points.append(Vector2(x, -height - swell * wave))
	return points
