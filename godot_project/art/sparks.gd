extends CourtArt
## A heart for each hit, and a shower of stars for a record.

const HEART: Texture2D = preload("res://art/icons/heart.svg")
const STAR: Texture2D = preload("res://art/icons/star.svg")
const SECONDS: float = 0.9
const MOST_SPARKS: int = 48
const STARS_A_PADDLE: int = 12

var _sparks: Array[Spark] = []


class Spark:
	var texture: Texture2D
	var origin: Vector2
	var travel: Vector2
	var color: Color
	var age: float = 0.0


func _ready() -> void:
	stage.court.paddle_hit.connect(_on_hit)
	stage.cheered.connect(_on_cheer)
	set_process(false)


func _process(delta: float) -> void:
	for spark: Spark in _sparks:
		spark.age += delta / SECONDS
	while not _sparks.is_empty() and _sparks[0].age >= 1.0:
		_sparks.pop_front()
	set_process(not _sparks.is_empty())
	queue_redraw()


func _paint(brush: Brush, _config: CourtConfig) -> void:
	for spark: Spark in _sparks:
		var place: Vector2 = spark.origin + spark.travel * ease(spark.age, 0.4)
		brush.stamp(spark.texture, place, 18.0, Color(spark.color, 1.0 - ease(spark.age, 3.0)))


func _on_hit(paddle: Paddle, ball: Ball) -> void:
	_add(HEART, paddle, ball.position, Vector2(-16.0 * signf(paddle.position.x), -46.0))


func _on_cheer() -> void:
	for side: int in [Paddle.PLAYER, Paddle.PARTNER]:
		var paddle: Paddle = stage.court.get_paddle(side)
		for star: int in STARS_A_PADDLE if paddle else 0:
			var way: Vector2 = Vector2.from_angle(TAU * star / STARS_A_PADDLE)
			_add(STAR, paddle, paddle.position, way * (80.0 + 30.0 * (star % 2)))


func _add(texture: Texture2D, paddle: Paddle, origin: Vector2, travel: Vector2) -> void:
	if not stage.is_lively() or _sparks.size() >= MOST_SPARKS:
		return
	var config: CourtConfig = stage.court.config
	var spark: Spark = Spark.new()
	spark.texture = texture
	spark.origin = origin
	spark.travel = travel
	spark.color = config.player_color if paddle.side == Paddle.PLAYER else config.partner_color
	_sparks.append(spark)
	set_process(true)
