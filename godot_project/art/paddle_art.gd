@tool
class_name PaddleArt
extends PaddleFigure
## Follows a live Paddle, and animates its hits, slips, misses and records.

const GLANCE: Vector2 = Vector2(2.5, 5.0)
## Smaller than GLANCE, so that the eyes stay inside the markings of a friend's face.
const FRIEND_GLANCE: Vector2 = Vector2(1.3, 1.8)

var _tween: Tween
var _watched_ball: Ball
var _slipped_ball: Ball
var _slip_left: float = 0.0

@onready var _paddle: Paddle = get_parent() as Paddle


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
		var tilt: float = deg_to_rad(slip.lean + sway) * Figure.facing(side)
		rotation = lerpf(rotation, tilt, minf(20.0 * delta, 1.0))
	elif is_instance_valid(_watched_ball):
		var reach: Vector2 = FRIEND_GLANCE if friend else GLANCE
		face.position = _eyes + _paddle.position.direction_to(_watched_ball.position) * reach


## Answers a click.
func greet() -> void:
	face.show_mood(Face.Mood.PROUD, 1.2)
	if not slip:
		_spring(Vector2(1.3, 0.8), Vector2.ONE, 0.8)


func _start() -> void:
	super()
	_paddle.slipped.connect(_on_slip)
	_paddle.friend_changed.connect(_on_friend_changed)
	_paddle.idle_mode_changed.connect(face.set_dozing)
	face.set_dozing(_paddle.is_idle)
	stage.hit_shown.connect(_on_hit)
	stage.court.ball_missed.connect(_on_miss)
	stage.court.ball_served.connect(_watch)
	stage.lineup_changed.connect(queue_redraw)
	stage.shown_changed.connect(_update_process.unbind(1))
	stage.hidden.connect(_recover)
	stage.paddles_resized.connect(queue_redraw)
	stage.cheered.connect(_on_cheer)
	if stage.shop:
		stage.shop.friend_leveled.connect(_on_leveled)
		stage.shop.changed.connect(_on_shop_changed)


func _paint(brush: Brush, config: CourtConfig) -> void:
	size = _paddle.size
	side = _paddle.side
	row = _paddle.row
	friend = _paddle.friend as Friend
	level = _read_level()
	worn = Wardrobe.worn_by(stage.shop, friend)
	has_rim = (
		_paddle == stage.court.get_paddle(Paddle.PLAYER)
		and Lineup.is_crowded(stage.court.get_paddles())
	)
	_watch(_watched_ball if is_instance_valid(_watched_ball) else null)
	_update_process()
	super(brush, config)


func _read_level() -> int:
	var has_level: bool = stage.shop and friend and friend in stage.shop.friends
	return stage.shop.get_friend_level(friend) if has_level else 1


func _on_shop_changed() -> void:
	if [size, level, worn] != [_paddle.size, _read_level(), Wardrobe.worn_by(stage.shop, friend)]:
		queue_redraw()


## Only the front row's eyes follow the ball. In the ribbon, they would move less than a pixel.
func _update_process() -> void:
	set_process(stage.is_live() and (slip != null or (row == 0 and not stage.is_ribbon)))


func _watch(ball: Ball) -> void:
	_watched_ball = _paddle.own_ball if _paddle.own_ball else ball


func _on_friend_changed() -> void:
	_recover()
	queue_redraw()


func _on_hit(paddle: Paddle, ball: Ball) -> void:
	if slip and ball == _slipped_ball and paddle.side == _paddle.side:
		_recover()
	if paddle != _paddle:
		return
	_watch(ball)
	if not slip:
		face.show_mood(Face.Mood.GLAD, GLAD_SECONDS)
		_spring(SQUASH, Vector2.ONE, 0.5)


func _on_slip(ball: Ball, is_tired: bool) -> void:
	var slipper: Friend = _paddle.friend as Friend
	var look: SlipLook = TIRED if is_tired else (slipper.slip_look if slipper else null)
	if look == null or not stage.shows_events():
		return
	slip = look
	_slipped_ball = ball
	_slip_left = MAX_SLIP_SECONDS
	face.hold(look.face)
	_spring(scale, look.squash, 0.6)


func _recover() -> void:
	if slip:
		slip = null
		rotation = 0.0
		face.release()
		_spring(scale, Vector2.ONE, 0.5)


func _on_miss(ball: Ball) -> void:
	if not stage.shows_events():
		return
	var has_missed: bool = Lineup.keeper_of(stage.court, ball, ball.position.x) == _paddle
	face.show_mood(Face.Mood.SORRY if has_missed else Face.Mood.STARTLED, MISS_SECONDS)
	if slip and ball == _slipped_ball:
		# Keep the emblem up, to explain the miss.
		_slip_left = MISS_SECONDS
	elif has_missed and not slip:
		_spring(Vector2(1.12, 0.84), Vector2.ONE, 1.6)


func _on_leveled(leveled: CourtFriend, _level: int) -> void:
	if leveled == _paddle.friend:
		queue_redraw()
		_on_cheer()


func _on_cheer() -> void:
	if stage.shows_events() and not slip:
		face.show_mood(Face.Mood.PROUD, 2.5)
		_spring(Vector2(1.25, 1.2), Vector2.ONE, 1.0)


func _spring(from: Vector2, to: Vector2, seconds: float) -> void:
	if _tween:
		_tween.kill()
	if not stage.reserve_tween():
		scale = Vector2.ONE
		return
	_tween = create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	_tween.tween_property(self, "scale", to, seconds).from(from)
