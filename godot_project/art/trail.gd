class_name Trail
extends Line2D
## A ball's trail, long enough to show the shape of an arc.

const SECONDS: float = 0.5
## Multipliers for the length and opacity of every trail but that of the player's ball.
const QUIET_LENGTH: float = 0.4
const QUIET_STRENGTH: float = 0.55
## A wider one behind a large ball would be a smear.
const MAX_WIDTH: float = 22.0

var _seconds: float = SECONDS
var _clock: float = 0.0
## When each point was added, oldest first.
var _times: PackedFloat64Array = []

@onready var _ball: Ball = get_parent()
@onready var _stage: Stage = Stage.of(self)


func _ready() -> void:
	_stage.style_changed.connect(_update_style)
	_stage.shown_changed.connect(_update_style.unbind(1))
	_ball.state_changed.connect(_on_state_changed)
	_ball.kind_changed.connect(_update_style)
	_update_style()


func _process(delta: float) -> void:
	if not _stage.shows_motion():
		_clear_trail()
	elif _stage.court.waiting:
		return
	elif _stage.court.running:
		_clock += delta
		while not _times.is_empty() and _clock - _times[0] > _seconds:
			_times.remove_at(0)
			remove_point(0)
		if _ball.velocity != Vector2.ZERO:
			_times.append(_clock)
			add_point(_ball.position / _ball.scale)
	if not _times.is_empty():
		position = -_ball.position / _ball.scale


func _on_state_changed(state: int) -> void:
	if state >= Ball.OUT_HELD:
		_clear_trail()


static func seconds_for(kind: BallKind, is_first: bool) -> float:
	return (kind.trail_seconds if kind else SECONDS) * (1.0 if is_first else QUIET_LENGTH)


## Sets the colour and width of a ball's trail, in live play or in a replay.
static func style(
	line: Line2D, kind: BallKind, color: Color, radius: float, is_first: bool
) -> void:
	var glow: Color = BallKind.glow_of(kind, color)
	line.self_modulate = glow if is_first else Color(glow, glow.a * QUIET_STRENGTH)
	line.width = minf(1.8 * radius, MAX_WIDTH)


func _clear_trail() -> void:
	if not _times.is_empty():
		_times.clear()
		clear_points()


func _update_style() -> void:
	var kind: BallKind = _ball.kind as BallKind
	var is_first: bool = Lineup.is_first(_stage.court, _ball)
	style(self, kind, _ball.color, _ball.radius, is_first)
	_seconds = seconds_for(kind, is_first)
	# In the ribbon, only the player's ball has a trail.
	set_process(_stage.visible and (not _stage.is_ribbon or is_first))
	if not is_processing() or _ball.scale != _stage.get_figure_scale():
		_clear_trail()
