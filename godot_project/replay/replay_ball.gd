class_name ReplayBall
extends ReplayPart
## A ball in a replay, with its trail.

const STREAK: PackedScene = preload("res://art/streak.tscn")
const TRAIL_POINTS: int = 30
const TICK: float = 1.0 / Stage.TICKS_PER_SECOND

var _figure: BallFigure = BallFigure.new()
var _streak: Line2D = STREAK.instantiate()


func _init(shown: CourtReplay, place: int, shop: CourtShop) -> void:
	super(shown, place)
	var ball: Dictionary = replay.get_balls()[index]
	var item: CourtShopItem = Shelves.find(shop, ball.item)
	_figure.kind = item.ball_kind as BallKind if item else null
	_figure.radius = ball.radius
	_figure.has_rim = index == 0 and Lineup.is_crowded(replay.get_paddles())
	add_child(_streak)
	add_child(_figure)


func _ready() -> void:
	var kind: BallKind = _figure.kind
	var has_color: bool = kind and kind.color.a > 0.0
	_figure.color = kind.color if has_color else stage.court.effective_config.ball_color
	Trail.style(_streak, kind, _figure.color, _figure.radius, index == 0)


func show_time(seconds: float) -> void:
	var kind: BallKind = _figure.kind
	position = replay.get_ball_position(index, seconds)
	var travel: Vector2 = position - replay.get_ball_position(index, seconds - TICK)
	if kind and kind.points_ahead:
		_figure.rotation = (travel * stage.stretch).angle() if travel else _figure.rotation
	elif kind and not stage.reduced_motion:
		_figure.rotation = kind.spin * position.x / maxf(_figure.radius, 1.0)
	var length: float = Trail.seconds_for(kind, index == 0)
	var points: PackedVector2Array = []
	for age: int in 0 if stage.reduced_motion else TRAIL_POINTS:
		var point: Vector2 = replay.get_ball_position(index, seconds - length * age / TRAIL_POINTS)
		if points.is_empty() or point != points[-1]:
			points.append(point)
	points.reverse()
	_streak.points = transform.affine_inverse() * points
