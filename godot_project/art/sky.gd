extends CourtArt
## A sun and clouds, or a moon and stars, by how bright the venue's sky is. The sky itself is the
## clear colour, which costs nothing to draw.

const STAR: Texture2D = preload("res://art/icons/star.svg")
const NIGHT_LUMINANCE: float = 0.35
const SUNSET_LUMINANCE: float = 0.8

var _rng: RandomNumberGenerator = RandomNumberGenerator.new()


func _paint(brush: Brush, config: CourtConfig) -> void:
	var sky: Color = config.sky_color
	RenderingServer.set_default_clear_color(sky)
	_rng.seed = sky.to_rgba32()
	if sky.get_luminance() < NIGHT_LUMINANCE:
		_paint_night(brush, config)
	else:
		_paint_day(brush, sky)


func _paint_day(brush: Brush, sky: Color) -> void:
	var is_sunset: bool = sky.get_luminance() < SUNSET_LUMINANCE
	var sun: Vector2 = Vector2(190, -84) if is_sunset else Vector2(-205, -372)
	brush.disc(sun, 62.0 if is_sunset else 38.0, sky.lerp(Color("ffc85c"), 0.7))
	var cloud: Color = sky.lerp(Color.WHITE, 0.22 if is_sunset else 0.5)
	for place: Vector2 in [Vector2(-190, -362), Vector2(130, -425), Vector2(262, -352)]:
		var width: float = _rng.randf_range(90.0, 130.0)
		brush.capsule(Rect2(place, Vector2(width, 24.0)), cloud)
		brush.capsule(
			Rect2(place + Vector2(0.22 * width, -16.0), Vector2(width / 2.0, 32.0)), cloud
		)


func _paint_night(brush: Brush, config: CourtConfig) -> void:
	for _star: int in 90:
		var place: Vector2 = Vector2(_rng.randf_range(-800, 800), _rng.randf_range(-760, -130))
		var glow: Color = Color(config.line_color, _rng.randf_range(0.15, 0.5))
		brush.stamp(STAR, place, _rng.randf_range(5.0, 11.0), glow)
	brush.disc(Vector2(205, -392), 36.0, config.sky_color.lerp(config.line_color, 0.8))
	brush.disc(Vector2(189, -402), 31.0, config.sky_color)
