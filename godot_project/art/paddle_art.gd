class_name PaddleArt
extends CourtArt
## Draws a paddle, and animates its hits, slips, misses and records.

const TIRED: SlipLook = preload("res://art/tired.tres")
const SQUASH: Vector2 = Vector2(0.72, 1.1)
const GLANCE: Vector2 = Vector2(2.5, 5.0)
## Smaller than GLANCE, so that the eyes stay inside the markings of a friend's face.
const FRIEND_GLANCE: Vector2 = Vector2(1.3, 1.8)
## Longer than the slowest ball takes to cross.
const MAX_SLIP_SECONDS: float = 4.0
const GLAD_SECONDS: float = 0.45
const MISS_SECONDS: float = 2.0

## The look of the slip in progress, or null. A slip is a friend's flaw or tiredness taking effect.
var slip: SlipLook
var level: int = 1

var _tween: Tween
var _watched_ball: Ball
var _slipped_ball: Ball
var _slip_left: float = 0.0
var _eyes: Vector2

@onready var _paddle: Paddle = get_parent()
@onready var _shop: CourtShop = stage.get_node_or_null("%Shop")
@onready var _face: Face = $Face
@onready var _emblem: Emblem = $Emblem


func _ready() -> void:
	_paddle.plain_look = false
	_paddle.slipped.connect(_on_slip)
	_paddle.friend_changed.connect(_on_friend_changed)
	_paddle.idle_mode_changed.connect(_face.set_dozing)
	_face.set_dozing(_paddle.is_idle)
	stage.hit_shown.connect(_on_hit)
	stage.court.ball_missed.connect(_on_miss)
	stage.court.ball_served.connect(_on_served)
	stage.court.child_order_changed.connect(queue_redraw)
	stage.shown_changed.connect(set_process)
	stage.hidden.connect(_recover)
	stage.cheered.connect(_on_cheer)
	if _shop:
		_shop.friend_leveled.connect(_on_leveled)
		_shop.changed.connect(queue_redraw)


func _process(delta: float) -> void:
	if stage.court.waiting:
		return
	if slip:
		_slip_left -= delta
		if _slip_left <= 0.0:
			_recover()
	if not stage.shows_motion():
		return
	if slip:
		var sway: float = slip.sway * sin(TAU * slip.sways_per_second * _slip_left)
		var tilt: float = deg_to_rad(slip.lean + sway) * Figure.facing(_paddle.side)
		rotation = lerpf(rotation, tilt, minf(20.0 * delta, 1.0))
	var ball: Ball = _paddle.own_ball
	if ball == null and is_instance_valid(_watched_ball):
		ball = _watched_ball
	# In the strip, a glance would be less than a pixel.
	if ball and not stage.is_strip:
		var reach: Vector2 = FRIEND_GLANCE if _paddle.friend else GLANCE
		_face.position = _eyes + _paddle.position.direction_to(ball.position) * reach


func _paint(brush: Brush, _config: CourtConfig) -> void:
	var body: Rect2 = Rect2(-_paddle.size / 2.0, _paddle.size)
	var friend: Friend = _paddle.friend as Friend
	# The rows behind never cover the player or the partner.
	z_index = -mini(_paddle.row, 1)
	level = _shop.get_friend_level(friend) if _shop and friend and friend in _shop.friends else 1
	if _paddle == stage.court.get_paddle(Paddle.PLAYER) and Lineup.is_crowded(stage.court):
		PlainFigure.paint_rim(stage, brush, body)
	_eyes = Figure.paint_paddle(self, brush, body, _paddle.side, friend, slip, level)
	_face.position = _eyes
	_face.scale = Vector2.ONE * Figure.unit(body)
	_face.sheet = Face.sheet_of(friend)
	_face.queue_redraw()
	_emblem.place(body, Figure.facing(_paddle.side))


func _on_friend_changed() -> void:
	_recover()
	queue_redraw()


func _on_served(ball: Ball) -> void:
	_watched_ball = ball


func _on_hit(paddle: Paddle, ball: Ball) -> void:
	if slip and ball == _slipped_ball and paddle.side == _paddle.side:
		_recover()
	if paddle != _paddle:
		return
	_watched_ball = ball
	if not slip:
		_face.show_mood(Face.Mood.GLAD, GLAD_SECONDS)
		_spring(SQUASH, Vector2.ONE, 0.5)


func _on_slip(ball: Ball, is_tired: bool) -> void:
	var friend: Friend = _paddle.friend as Friend
	var look: SlipLook = TIRED if is_tired else (friend.slip_look if friend else null)
	if look == null or not stage.shows_events():
		return
	slip = look
	_slipped_ball = ball
	_slip_left = MAX_SLIP_SECONDS
	_face.hold(look.face)
	_emblem.picture = look.emblem
	_spring(scale, look.squash, 0.6)
	queue_redraw()


func _recover() -> void:
	if slip:
		slip = null
		rotation = 0.0
		_face.release()
		_emblem.picture = null
		_spring(scale, Vector2.ONE, 0.5)
		queue_redraw()


func _on_miss(ball: Ball) -> void:
	if not stage.shows_events():
		return
	var has_missed: bool = Lineup.keeper_of(stage.court, ball, ball.position.x) == _paddle
	_face.show_mood(Face.Mood.SORRY if has_missed else Face.Mood.STARTLED, MISS_SECONDS)
	if slip and ball == _slipped_ball:
		# Keep the emblem up, to explain the miss.
		_slip_left = MISS_SECONDS
	elif has_missed and not slip:
		_spring(Vector2(1.12, 0.84), Vector2.ONE, 1.6)


func _on_leveled(friend: CourtFriend, _level: int) -> void:
	if friend == _paddle.friend:
		queue_redraw()
		_on_cheer()


func _on_cheer() -> void:
	if stage.shows_events() and not slip:
		_face.show_mood(Face.Mood.PROUD, 2.5)
		_spring(Vector2(1.25, 1.2), Vector2.ONE, 1.0)


func _spring(from: Vector2, to: Vector2, seconds: float) -> void:
	if _tween:
		_tween.kill()
	if not stage.reserve_tween():
		scale = Vector2.ONE
		return
	_tween = create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	_tween.tween_property(self, "scale", to, seconds).from(from)
