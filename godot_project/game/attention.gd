class_name Attention
extends Node
## Whether the window is focused, unfocused or minimized, and the frame cap for each.

signal changed

enum State { FOCUSED, UNFOCUSED, MINIMIZED }

const UNFOCUSED_FPS: int = 30
## Enough to notice a restored window within a quarter of a second.
const MINIMIZED_FPS: int = 4
const DEFAULT_REFRESH_RATE: int = 60
## The cap sits just over the screen's rate, so that vsync sets the pace wherever it works.
const VSYNC_HEADROOM: int = 5

@export var settings: Settings

var state: State = State.FOCUSED
## The cap from --max-fps, or 0. It limits every state.
var launch_cap: int = Engine.max_fps

var _has_had_focus_event: bool = false

@onready var _poll: Timer = $Poll


func _ready() -> void:
	settings.changed.connect(_update_max_fps)
	_poll.timeout.connect(_on_poll)
	_update_max_fps()


func _exit_tree() -> void:
	Engine.max_fps = launch_cap


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_WINDOW_FOCUS_IN or what == NOTIFICATION_WM_WINDOW_FOCUS_OUT:
		_has_had_focus_event = true
		_set_state(State.FOCUSED if what == NOTIFICATION_WM_WINDOW_FOCUS_IN else State.UNFOCUSED)
	elif what == NOTIFICATION_WM_POSITION_CHANGED and is_node_ready():
		# It may now be on a screen with another refresh rate.
		_update_max_fps()


## Gamepad input arrives even when the window is unfocused, and is then meant for another program.
func _input(event: InputEvent) -> void:
	if KeyBindings.is_gamepad(event) and state != State.FOCUSED:
		for action: StringName in [&"paddle_up", &"paddle_down"]:
			Input.action_release(action)
		get_viewport().set_input_as_handled()


func is_focused() -> bool:
	return state == State.FOCUSED


## The engine sends no notification for a minimize, or for a window that opens unfocused.
func _on_poll() -> void:
	if state == State.FOCUSED and (_has_had_focus_event or get_window().has_focus()):
		_poll.stop()
	else:
		_set_state(State.UNFOCUSED if DisplayServer.window_can_draw() else State.MINIMIZED)


func _set_state(next: State) -> void:
	if next == state or not (is_node_ready() and _poll.is_inside_tree()):
		return
	state = next
	_poll.start()
	# With vsync on, a covered window can be held to one frame a second.
	DisplayServer.window_set_vsync_mode(
		DisplayServer.VSYNC_ENABLED if state == State.FOCUSED else DisplayServer.VSYNC_DISABLED
	)
	_update_max_fps()
	changed.emit()


func _update_max_fps() -> void:
	var cap: int = maxi(settings.frame_cap, UNFOCUSED_FPS)
	if state != State.FOCUSED:
		cap = MINIMIZED_FPS if state == State.MINIMIZED else UNFOCUSED_FPS
	elif settings.frame_cap == Settings.MATCH_SCREEN:
		var rate: float = DisplayServer.screen_get_refresh_rate()
		cap = (
			ceili(rate) + VSYNC_HEADROOM if is_finite(rate) and rate > 0.0 else DEFAULT_REFRESH_RATE
		)
	Engine.max_fps = mini(cap, launch_cap) if launch_cap > 0 else cap
