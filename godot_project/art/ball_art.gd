@tool
class_name BallArt
extends BallFigure
## Follows a live Ball. It has a halo while it is held, and the player's has one at top speed.

@onready var _ball: Ball = get_parent() as Ball


func _process(delta: float) -> void:
	if kind == null or stage.court.waiting or not stage.court.running:
		return
	if kind.points_ahead:
		if _ball.velocity != Vector2.ZERO:
			rotation = (_ball.velocity * stage.stretch).angle()
	elif stage.shows_motion():
		rotation = fmod(rotation + kind.spin * _ball.velocity.x / radius * delta, TAU)


func _start() -> void:
	super()
	_ball.at_max_speed_changed.connect(_update_halo.unbind(1))
	_ball.state_changed.connect(_update_halo.unbind(1))
	_ball.kind_changed.connect(_on_kind_changed)
	stage.shown_changed.connect(_update_process.unbind(1))
	stage.lineup_changed.connect(queue_redraw)


func _paint(brush: Brush, config: CourtConfig) -> void:
	kind = _ball.kind as BallKind
	radius = _ball.radius
	color = _ball.color
	has_rim = Lineup.is_first(stage.court, _ball) and Lineup.is_crowded(stage.court.get_paddles())
	has_halo = _wants_halo()
	_update_process()
	super(brush, config)


func _wants_halo() -> bool:
	var is_fast: bool = _ball.at_max_speed and Lineup.is_first(stage.court, _ball)
	return is_fast or _ball.state == Ball.OUT_HELD


func _update_process() -> void:
	set_process(stage.is_live() and kind != null and (kind.points_ahead or kind.spin != 0.0))


func _update_halo() -> void:
	if _wants_halo() != has_halo:
		queue_redraw()


func _on_kind_changed() -> void:
	rotation = 0.0
	queue_redraw()
