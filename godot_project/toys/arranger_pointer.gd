class_name ArrangerPointer
extends Node
## Arranging by mouse: drag a toy to move it, and drag its handle or use the wheel to turn it.

enum Drag { NONE, MOVE, TURN }

const WHEEL_DEGREES: float = 5.0
## In window pixels: how near a press must be to a small toy or a handle, and how far a drag starts.
const REACH: float = 16.0
const HANDLE_REACH: float = 12.0
const SLOP: float = 4.0

var _drag: Drag = Drag.NONE
var _pressed_at: Vector2
## From the pointer to the toy's middle, in the court's pixels.
var _grip: Vector2

@onready var _arranger: Arranger = owner
@onready var _guide: LayoutGuide = %Guide
## One turn of the wheel is many events, and one step of undo.
@onready var _wheel_rest: Timer = $WheelRest


func _ready() -> void:
	_wheel_rest.timeout.connect(_arranger.drop)
	_arranger.cancelled.connect(_on_cancelled)
	_guide.gui_input.connect(_on_court_input)


## A drag goes on over the tray, and may have begun on one of its buttons.
func _input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if mouse == null or _drag == Drag.NONE:
		return
	if mouse is InputEventMouseMotion:
		_follow(mouse.position)
	elif (mouse as InputEventMouseButton).button_index == MOUSE_BUTTON_LEFT and mouse.is_released():
		var is_on_tray: bool = _arranger.tray.get_global_rect().has_point(mouse.position)
		if _arranger.held and is_on_tray and _drag == Drag.MOVE:
			_arranger.put_away()
		else:
			_arranger.drop()


## `point` is in the window.
func _press(point: Vector2) -> void:
	var toy: Toy = _guide.find_toy(point, REACH)
	if _is_on_handle(point):
		_drag = Drag.TURN
		_pressed_at = point
	elif toy:
		carry(toy, point)
		_grip = _arranger.get_place().position - _arranger.stage.court.to_local(point)


## Selects `toy`, and moves it once the pointer leaves `point`.
func carry(toy: Toy, point: Vector2) -> void:
	_finish_turn()
	_arranger.select(toy)
	_drag = Drag.MOVE
	_pressed_at = point
	_grip = Vector2.ZERO


func _on_court_input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if Hud.is_click(event):
		_press(mouse.global_position)
	elif mouse is InputEventMouseMotion:
		var point: Vector2 = mouse.global_position
		var is_over: bool = _is_on_handle(point) or _guide.find_toy(point, REACH) != null
		_guide.mouse_default_cursor_shape = Control.CURSOR_MOVE if is_over else Control.CURSOR_ARROW
	elif mouse and mouse.is_pressed():
		match (mouse as InputEventMouseButton).button_index:
			MOUSE_BUTTON_WHEEL_UP:
				_turn(WHEEL_DEGREES)
			MOUSE_BUTTON_WHEEL_DOWN:
				_turn(-WHEEL_DEGREES)


func _is_on_handle(point: Vector2) -> bool:
	return Array(_guide.get_handles()).any(
		func(handle: Vector2) -> bool: return handle.distance_to(point) <= HANDLE_REACH
	)


func _follow(point: Vector2) -> void:
	if _arranger.held.is_empty() and point.distance_to(_pressed_at) < SLOP:
		return
	var place: Dictionary = _arranger.get_place()
	var on_court: Vector2 = _arranger.stage.court.to_local(point)
	if _drag == Drag.MOVE:
		_arranger.hold(on_court + _grip, place.angle)
	else:
		var way: Vector2 = on_court - place.position
		_arranger.hold(place.position, rad_to_deg(atan2(-way.y, absf(way.x))))


func _turn(degrees: float) -> void:
	if _guide.get_handles():
		var place: Dictionary = _arranger.get_place()
		_arranger.hold(place.position, place.angle + degrees)
		if _drag == Drag.NONE:
			_wheel_rest.start()


func _on_cancelled() -> void:
	_drag = Drag.NONE
	_wheel_rest.stop()


func _finish_turn() -> void:
	if not _wheel_rest.is_stopped():
		_arranger.drop()
