@tool
class_name SparkArt
extends CourtArt
## Draws the sparks that abilities make. They are hollow, so that none is taken for a ball.

const FADE_SECONDS: float = 0.5
const RADIUS_SCALE: float = 0.7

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
	var radius: float = RADIUS_SCALE * config.ball_radius
	for spark: Dictionary in sparks:
		var seconds_left: float = spark.seconds_left
		var color: Color = Color(stage.climb.ink, minf(seconds_left / FADE_SECONDS, 1.0))
		draw_set_transform(spark.position, 0.0, stage.get_figure_scale())
		draw_circle(Vector2.ZERO, radius, color, false, 2.0, true)
