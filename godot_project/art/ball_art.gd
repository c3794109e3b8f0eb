extends CourtArt
## A ball, with a halo at top speed and in the hand.

@onready var _ball: Ball = get_parent()


func _ready() -> void:
	_ball.plain_look = false
	_ball.at_max_speed_changed.connect(queue_redraw.unbind(1))
	_ball.state_changed.connect(queue_redraw.unbind(1))


func _paint(brush: Brush, _config: CourtConfig) -> void:
	var radius: float = _ball.radius
	if _ball.at_max_speed or _ball.state == Ball.OUT_HELD:
		brush.disc(Vector2.ZERO, 1.7 * radius, Color(_ball.color, 0.25))
	brush.disc(Vector2.ZERO, radius, _ball.color)
	brush.disc(Vector2(-0.3, -0.35) * radius, 0.25 * radius, _ball.color.lightened(0.6))
