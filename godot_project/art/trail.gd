extends Line2D
## Where a ball has just been, long enough to show the shape of an arc.

const SECONDS: float = 0.5

var _clock: float = 0.0
## When each point was laid, oldest first.
var _times: PackedFloat64Array = []

@onready var _ball: Ball = get_parent()
@onready var _stage: Stage = Stage.of(self)


func _ready() -> void:
	_stage.restyled.connect(_restyle)
	_ball.state_changed.connect(_on_state_changed)
	_restyle()


func _process(delta: float) -> void:
	if not _stage.shows_motion():
		_wipe()
	elif _stage.court.waiting:
		return
	elif _stage.court.running:
		_clock += delta
		while not _times.is_empty() and _clock - _times[0] > SECONDS:
			_times.remove_at(0)
			remove_point(0)
		if _ball.velocity != Vector2.ZERO:
			_times.append(_clock)
			add_point(_ball.position)
	if not _times.is_empty():
		position = -_ball.position


func _on_state_changed(state: int) -> void:
	if state >= Ball.OUT_HELD:
		_wipe()


func _wipe() -> void:
	if not _times.is_empty():
		_times.clear()
		clear_points()


func _restyle() -> void:
	self_modulate = _ball.color
	width = 1.8 * _ball.radius
