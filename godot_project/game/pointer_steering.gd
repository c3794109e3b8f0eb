class_name PointerSteering
extends Node
## Has the paddle follow the pointer, from its next move over the court until a key is pressed.
##
## It presses two actions of its own, so the paddle is no faster than with keys, and a key is never
## let go of by mistake.

signal steered

const KEYS: Array[StringName] = [&"paddle_up", &"paddle_down"]
const ACTIONS: Array[StringName] = [&"pointer_up", &"pointer_down"]
## The time in which it means to close the gap, in frames. At 1 an uneven frame would overshoot.
const FRAMES_TO_ARRIVE: float = 2.0
## In court pixels: a paddle this near has arrived, and one led this far has been steered.
const NEAR: float = 1.0
const FAR: float = 250.0

@export var court: Court
@export var player: Paddle
@export var settings: Settings
@export var hud: Hud

var _goal_y: float = 0.0
var _travel: float = 0.0


func _ready() -> void:
	for action: StringName in ACTIONS:
		if not InputMap.has_action(action):
			InputMap.add_action(action)
	player.idle_mode_changed.connect(_follow.bind(false).unbind(1))
	settings.changed.connect(_follow.bind(false))
	set_process(false)


func _exit_tree() -> void:
	_press(0.0)


func _process(delta: float) -> void:
	var gap: float = _goal_y - player.position.y
	var reach: float = (
		court.config.paddle_speed * FRAMES_TO_ARRIVE * maxf(delta, 1.0 / Stage.TICKS_PER_SECOND)
	)
	_press(0.0 if absf(gap) < NEAR else gap / reach)


func _input(event: InputEvent) -> void:
	if KEYS.any(event.is_action_pressed):
		_follow(false)


func _unhandled_input(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if motion == null or not _may_follow() or not hud.get_court_area().has_point(motion.position):
		return
	_goal_y = court.to_local(motion.position).y
	_follow(true)
	_travel += absf(motion.relative.y) / court.global_scale.y
	if _travel > FAR:
		_travel = 0.0
		steered.emit()


func _may_follow() -> bool:
	var is_held: bool = KEYS.any(Input.is_action_pressed)
	return settings.follows_pointer and not (settings.companion or player.is_idle or is_held)


func _follow(is_following: bool) -> void:
	if is_following != is_processing():
		set_process(is_following)
		_press(0.0)
		player.up_action = (ACTIONS if is_following else KEYS)[0]
		player.down_action = (ACTIONS if is_following else KEYS)[1]


func _press(axis: float) -> void:
	for side: int in 2:
		var strength: float = clampf(axis if side == 1 else -axis, 0.0, 1.0)
		if strength > 0.0:
			Input.action_press(ACTIONS[side], strength)
		else:
			Input.action_release(ACTIONS[side])
