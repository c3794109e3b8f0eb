extends Node
## Arranging by keyboard or gamepad. A toy is put down when the keys are let go. Over a place that
## is refused it stays held, so that it can be carried across another toy.

## In court pixels, or degrees, a second: at first, and after RAMP_SECONDS.
const SPEEDS: Vector2 = Vector2(50.0, 320.0)
const TURN_SPEEDS: Vector2 = Vector2(25.0, 90.0)
const RAMP_SECONDS: float = 0.6
## What a single tap moves or turns it by, at least.
const NUDGE: float = 2.0
const MOTIONS: Array[StringName] = [
	&"ui_left", &"ui_right", &"ui_up", &"ui_down", &"toy_turn_down", &"toy_turn_up"
]
## A press of these would play. A release goes through, as it may end a grab.
const IGNORED: Array[StringName] = [&"toggle_auto_play", &"grab", &"paddle_up", &"paddle_down"]

## Negative while no key is down.
var _held_seconds: float = -1.0
## The exact position and angle. The Arranger rounds them.
var _place: Vector3

@onready var _arranger: Arranger = owner


func _process(delta: float) -> void:
	if _held_seconds < 0.0:
		return
	var push: Vector3 = _read_push()
	if push == Vector3.ZERO:
		_held_seconds = -1.0
		if _arranger.held_problem.is_empty():
			_arranger.drop()
		return
	_held_seconds += delta
	var ramp: float = minf(_held_seconds / RAMP_SECONDS, 1.0)
	var speed: float = lerpf(SPEEDS.x, SPEEDS.y, ramp)
	_move(push * Vector3(speed, speed, lerpf(TURN_SPEEDS.x, TURN_SPEEDS.y, ramp)) * delta)


func _input(event: InputEvent) -> void:
	if not (event is InputEventKey or KeyBindings.is_gamepad(event)):
		return
	if MOTIONS.any(event.is_action):
		if _held_seconds < 0.0 and _read_push() != Vector3.ZERO:
			var place: Dictionary = _arranger.get_place()
			_place = Vector3(place.position.x, place.position.y, place.angle)
			_held_seconds = 0.0
			_move(_read_push().sign() * NUDGE)
	elif not _run_command(event) and not (event.is_pressed() and IGNORED.any(event.is_action)):
		return
	get_viewport().set_input_as_handled()


## Returns whether `event` is one.
func _run_command(event: InputEvent) -> bool:
	var is_pressed: Callable = event.is_action_pressed
	if [&"ui_focus_prev", &"previous_page"].any(is_pressed):
		_select_next(-1)
	elif [&"ui_focus_next", &"next_page"].any(is_pressed):
		_select_next(1)
	elif is_pressed.call(&"toy_undo"):
		_arranger.undo()
	elif is_pressed.call(&"ui_accept") and not event.is_action(&"toggle_auto_play"):
		if _arranger.held:
			_arranger.drop()
		else:
			_arranger.toggle()
	elif [&"ui_cancel", &"menu", &"arrange"].any(is_pressed):
		if _arranger.held:
			_arranger.cancel()
		else:
			_arranger.close()
	else:
		return false
	_held_seconds = -1.0
	return true


func _select_next(step: int) -> void:
	var toys: Array[Toy] = Toy.owned(_arranger.shop)
	_arranger.select(toys[posmod(toys.find(_arranger.selected) + step, toys.size())])


func _read_push() -> Vector3:
	var way: Vector2 = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	var turn: float = Input.get_axis(&"toy_turn_down", &"toy_turn_up")
	return Vector3(way.x, way.y, turn if _arranger.selected.arm else 0.0)


## It stops at the window's edge, so that a toy is never carried out of sight.
func _move(step: Vector3) -> void:
	var stage: Stage = _arranger.stage
	var area: Rect2 = stage.court.transform.affine_inverse() * stage.get_area()
	var limit: float = Arranger.MAX_ANGLE
	_place = (_place + step).clamp(
		Vector3(area.position.x, area.position.y, -limit), Vector3(area.end.x, area.end.y, limit)
	)
	_arranger.hold(Vector2(_place.x, _place.y), _place.z)
