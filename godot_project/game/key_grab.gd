extends Node
## Grab and throw by keyboard or gamepad: pressing holds the player's ball, and releasing throws it.

## How steeply Up or Down aims the throw.
const TILT: float = 0.7

@export var court: Court
@export var player: Paddle
@export var attention: Attention

var _held: Ball


func _ready() -> void:
	attention.changed.connect(_throw)


func _input(event: InputEvent) -> void:
	if event.is_action_released(&"grab"):
		_throw()


func _unhandled_input(event: InputEvent) -> void:
	var is_live: bool = court.can_process() and court.is_visible_in_tree() and not court.waiting
	if (
		event.is_action_pressed(&"grab")
		and is_live
		and get_viewport().gui_get_focus_owner() == null
	):
		_held = player.own_ball if player.own_ball else court.get_balls()[0]
		_held.begin_grab()
		_held.complete_grab()


func _throw() -> void:
	if is_instance_valid(_held):
		var way: float = -1.0 if _held.position.x > court.effective_config.paddle_x else 1.0
		_held.release(Vector2(way, TILT * Input.get_axis(&"paddle_up", &"paddle_down")))
	_held = null
