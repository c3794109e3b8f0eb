class_name ReplayBall
extends ReplayPart
## A ball in a replay, with its trail.

const STREAK: PackedScene = preload("res://art/streak.tscn")
const TRAIL_POINTS: int = 30
const TICK: float = 1.0 / Stage.TICKS_PER_SECOND

var _kind: BallKind
var _radius: float
var _streak: Line2D = STREAK.instantiate()
var _svgs: SvgCache = SvgCache.new()


func _init(shown: CourtReplay, place: int, shop: CourtShop) -> void:
	super(shown, place)
	var ball: Dictionary = replay.get_balls()[index]
	_radius = ball.radius
	for item: CourtShopItem in shop.items:
		if item.id == ball.item:
			_kind = item.ball_kind as BallKind
	_streak.show_behind_parent = true
	add_child(_streak)


func show_time(seconds: float) -> void:
	position = replay.get_ball_position(index, seconds)
	var travel: Vector2 = position - replay.get_ball_position(index, seconds - TICK)
	if _kind and _kind.points_ahead:
		rotation = travel.angle() if travel else rotation
	elif _kind and not stage.reduced_motion:
		rotation = _kind.spin * position.x / maxf(_radius, 1.0)
	var length: float = Trail.seconds_for(_kind, index == 0)
	var points: PackedVector2Array = []
	for age: int in 0 if stage.reduced_motion else TRAIL_POINTS:
		var point: Vector2 = replay.get_ball_position(index, seconds - length * age / TRAIL_POINTS)
		if points.is_empty() or point != points[-1]:
			points.append(point)
	points.reverse()
	_streak.points = points
	_streak.transform = transform.affine_inverse()


func _paint(brush: Brush, config: CourtConfig) -> void:
	var color: Color = _kind.color if _kind and _kind.color.a > 0.0 else config.ball_color
	Trail.style(_streak, _kind, color, _radius, index == 0)
	if index == 0 and replay.get_paddles().size() > 2:
		BallArt.paint_rim(stage, brush, _radius)
	BallArt.paint_body(self, brush, _svgs, _kind, _radius, color)
