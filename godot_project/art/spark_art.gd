@tool
class_name SparkArt
extends CourtArt
## Draws the sparks that abilities make. They are hollow, so that none is taken for a ball.

const PICTURE: Texture2D = preload("res://art/icons/spark.svg")
const FADE_SECONDS: float = 0.5
## The picture's size, as a share of a ball's.
const SCALE: float = 0.9

## As `Court.get_sparks` and `CourtReplay.get_sparks` return them.
var sparks: Array[Dictionary] = []:
	set(value):
		if value != sparks:
			sparks = value
			queue_redraw()


func _start() -> void:
	set_process(false)
	stage.court.running_abilities_changed.connect(set_process.bind(true))


func _process(_delta: float) -> void:
	sparks = stage.court.get_sparks()
	set_process(not sparks.is_empty())


func _paint(_brush: Brush, config: CourtConfig) -> void:
	var reach: Vector2 = SCALE * config.ball_radius * stage.get_figure_scale()
	for spark: Dictionary in sparks:
		var seconds_left: float = spark.seconds_left
		var color: Color = Color(stage.climb.ink, minf(seconds_left / FADE_SECONDS, 1.0))
		var centre: Vector2 = spark.position
		draw_texture_rect(
			stage.get_texture(PICTURE), Rect2(centre - reach, 2.0 * reach), false, color
		)
