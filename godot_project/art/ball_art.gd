extends CourtArt
## A ball, with a halo at top speed and in the hand. Among others, the first has the player's rim.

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


func _paint(brush: Brush, _config: CourtConfig) -> void:
	var radius: float = _ball.radius
	var is_first: bool = Lineup.is_first(stage.court, _ball)
	var kind: BallKind = _ball.kind as BallKind
	if (is_first and _ball.at_max_speed) or _ball.state == Ball.OUT_HELD:
		brush.disc(Vector2.ZERO, radius + 8.0, Color(BallKind.glow_of(kind, _ball.color), 0.25))
	var has_rim: bool = is_first and Lineup.is_crowded(stage.court)
	# A light ring in a dark one shows against any desktop.
	if has_rim or stage.is_strip:
		var rim: Vector2 = Lineup.rim(stage) * (1.0 if has_rim else 0.6)
		brush.disc(Vector2.ZERO, radius + rim.y, Lineup.rim_color(stage))
		brush.disc(Vector2.ZERO, radius + rim.x, Color.WHITE)
	if kind == null or kind.picture == null:
		BallKind.paint_plain(brush, radius, _ball.color)


## The picture lies over the shapes, which a Brush's stamp would not.
func _draw() -> void:
	super()
	var kind: BallKind = _ball.kind as BallKind
	if kind and kind.picture:
		kind.draw_picture(self, _svgs, _ball.radius, stage.zoom)


func _on_kind_changed() -> void:
	rotation = 0.0
	queue_redraw()
