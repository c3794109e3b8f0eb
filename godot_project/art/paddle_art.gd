extends CourtArt
## A paddle's body, and how it takes each hit, miss and record.

const SQUASH: Vector2 = Vector2(0.72, 1.1)
const GLANCE: Vector2 = Vector2(2.5, 5.0)

var _tween: Tween
var _watched_ball: Ball

@onready var _paddle: Paddle = get_parent()
@onready var _face: Face = $Face


func _ready() -> void:
	_paddle.plain_look = false
	_paddle.paddle_hit.connect(_on_hit)
	_paddle.idle_mode_changed.connect(_face.set_dozing)
	_face.set_dozing(_paddle.is_idle)
	stage.court.ball_missed.connect(_on_miss)
	stage.court.ball_served.connect(func(ball: Ball) -> void: _watched_ball = ball)
	stage.cheered.connect(_on_cheer)


func _process(_delta: float) -> void:
	if stage.shows_motion() and not stage.court.waiting and is_instance_valid(_watched_ball):
		var toward: Vector2 = _paddle.position.direction_to(_watched_ball.position)
		_face.position = toward * GLANCE + Vector2(0.0, -0.2 * _paddle.size.y)


func _paint(brush: Brush, config: CourtConfig) -> void:
	var is_player: bool = _paddle.side == Paddle.PLAYER
	var color: Color = config.player_color if is_player else config.partner_color
	var body: Rect2 = Rect2(-_paddle.size / 2.0, _paddle.size)
	var crown: Vector2 = Vector2(0.0, body.position.y)
	var trim: Color = color.darkened(0.22)
	for side: float in [-1.0, 1.0]:
		if is_player:
			brush.disc(crown + Vector2(11.0 * side, 3.0), 7.0, trim)
		else:
			brush.capsule(Rect2(crown + Vector2(7.0 * side - 4.0, -15.0), Vector2(8.0, 24.0)), trim)
	brush.capsule(body, trim)
	brush.capsule(body.grow_side(SIDE_BOTTOM, -5.0), color)
	var belly: Vector2 = body.size * Vector2(0.62, 0.36)
	brush.capsule(Rect2(Vector2(-belly.x / 2.0, 0.06 * body.size.y), belly), color.lightened(0.35))
	_face.position = Vector2(0.0, -0.2 * body.size.y)


func _on_hit(ball: Ball) -> void:
	_watched_ball = ball
	if stage.shows_events():
		_face.show_mood(Face.Mood.GLAD, 0.45)
		_spring_from(SQUASH, 0.5)


func _on_miss(ball: Ball) -> void:
	if stage.shows_events():
		var is_to_blame: bool = ball.position.x * _paddle.position.x > 0.0
		_face.show_mood(Face.Mood.SORRY if is_to_blame else Face.Mood.STARTLED, 2.0)
		_spring_from(Vector2(1.12, 0.84) if is_to_blame else Vector2.ONE, 1.6)


func _on_cheer() -> void:
	if stage.shows_events():
		_face.show_mood(Face.Mood.PROUD, 2.5)
		_spring_from(Vector2(1.25, 1.2), 1.0)


func _spring_from(shape: Vector2, seconds: float) -> void:
	if not stage.reserve_tween():
		return
	if _tween:
		_tween.kill()
	_tween = create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	_tween.tween_property(self, "scale", Vector2.ONE, seconds).from(shape)
