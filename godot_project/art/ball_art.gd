class_name BallArt
extends CourtArt
## A ball. It has a halo at top speed or while held, and a rim if it is the player's among several.

var _svgs: SvgCache = SvgCache.new()

@onready var _ball: Ball = get_parent()


func _ready() -> void:
	_ball.plain_look = false
	_ball.at_max_speed_changed.connect(queue_redraw.unbind(1))
	_ball.state_changed.connect(queue_redraw.unbind(1))
	_ball.kind_changed.connect(_on_kind_changed)
	stage.shown_changed.connect(set_process)
	stage.court.child_order_changed.connect(queue_redraw)


func _process(delta: float) -> void:
	var kind: BallKind = _ball.kind as BallKind
	if kind == null or stage.court.waiting or not stage.court.running:
		return
	if kind.points_ahead:
		if _ball.velocity != Vector2.ZERO:
			rotation = _ball.velocity.angle()
	elif kind.spin != 0.0 and stage.shows_motion():
		rotation = fmod(rotation + kind.spin * _ball.velocity.x / _ball.radius * delta, TAU)


## A white ring inside a dark one, which shows against any sky or desktop.
static func paint_rim(on: Stage, brush: Brush, radius: float, thickness: float = 1.0) -> void:
	var rim: Vector2 = Lineup.rim(on) * thickness
	brush.disc(Vector2.ZERO, radius + rim.y, Lineup.rim_color(on))
	brush.disc(Vector2.ZERO, radius + rim.x, Color.WHITE)


## Draws the kind's picture, or a disc of `color` if there is none. `kind` may be null.
static func paint_body(
	art: CourtArt, brush: Brush, svgs: SvgCache, kind: BallKind, radius: float, color: Color
) -> void:
	if kind and kind.picture:
		brush.flush()
		kind.draw_picture(art, svgs, radius, art.stage.zoom)
	else:
		brush.disc(Vector2.ZERO, radius, color)
		brush.disc(Vector2(-0.3, -0.35) * radius, 0.25 * radius, color.lightened(0.6))


func _paint(brush: Brush, _config: CourtConfig) -> void:
	var radius: float = _ball.radius
	var is_first: bool = Lineup.is_first(stage.court, _ball)
	var kind: BallKind = _ball.kind as BallKind
	if (is_first and _ball.at_max_speed) or _ball.state == Ball.OUT_HELD:
		brush.disc(Vector2.ZERO, radius + 8.0, Color(BallKind.glow_of(kind, _ball.color), 0.25))
	if is_first and Lineup.is_crowded(stage.court):
		paint_rim(stage, brush, radius)
	elif stage.is_strip:
		paint_rim(stage, brush, radius, 0.6)
	paint_body(self, brush, _svgs, kind, radius, _ball.color)


func _on_kind_changed() -> void:
	rotation = 0.0
	queue_redraw()
