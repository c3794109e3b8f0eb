class_name CompanionMover
extends Node
## Moves and resizes the companion (the small borderless window) by pointer, keys or gamepad.
##
## `Window.start_drag` is not used: it lets the window manager take the keyboard, and the drag
## never ends if the button is already up.

## In pixels at 100% scale. A press that moves less than DRAG_THRESHOLD is a click.
const DRAG_THRESHOLD: float = 4.0
const EDGE: float = 7.0
const KEY_SPEED: float = 520.0
const SIZE_STEP: float = 1.125
## The companion's greatest height, as a share of the screen's. It stays under 1, so that the window
## touches at most one of the top and bottom edges, and macOS does not take it for maximized.
const MAX_HEIGHTS: Dictionary[DesktopWindow.Shape, float] = {
	DesktopWindow.Shape.BOX: 0.9, DesktopWindow.Shape.RIBBON: 0.34
}
## How far a trackpad scrolls, and how much it pinches, for one step of size.
const PAN_STEP: float = 3.0
const PINCH_STEP: float = 0.12
const MOVES: Array[StringName] = [&"window_left", &"window_right", &"window_up", &"window_down"]
## Keyed by the result of `_edges_at`.
const CURSORS: Dictionary[Vector2i, Input.CursorShape] = {
	Vector2i(0, 0): Input.CURSOR_ARROW,
	Vector2i(1, 0): Input.CURSOR_HSIZE,
	Vector2i(0, 1): Input.CURSOR_VSIZE,
	Vector2i(1, 1): Input.CURSOR_FDIAGSIZE,
	Vector2i(1, -1): Input.CURSOR_BDIAGSIZE,
}

@export var window: DesktopWindow

var is_dragging: bool = false

var _is_pressed: bool = false
## -1 or 1 for each edge that the drag moves. Zero moves the whole window.
var _edges: Vector2i
var _from_pointer: Vector2i
var _from_rect: Rect2i
## The window's position during a move by keys, before it is clamped to one screen.
var _key_position: Vector2
## See `Placement.anchor_of`. It is kept for a window that has grown to the screen's width.
var _anchor: Vector2 = Vector2.ONE
## The part of a step that a trackpad gesture has made so far.
var _gesture_steps: float = 0.0


func _ready() -> void:
	window.shape_changed.connect(_stop)
	window.shape_changed.connect(Input.set_default_cursor_shape)
	set_process(false)


func _process(delta: float) -> void:
	var way: Vector2 = Input.get_vector(MOVES[0], MOVES[1], MOVES[2], MOVES[3])
	if _is_pressed and DisplayServer.mouse_get_button_state() & MOUSE_BUTTON_MASK_LEFT:
		_drag_to(DisplayServer.mouse_get_position())
	elif way and get_window().has_focus() and not _is_pressed:
		_move_by(way * KEY_SPEED * window.screen_scale * delta)
	else:
		_stop()


func _input(event: InputEvent) -> void:
	if not window.is_companion or window.screens.is_empty():
		return
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and _is_pressed and click.button_index == MOUSE_BUTTON_LEFT and not click.pressed:
		_drag_to(DisplayServer.mouse_get_position() if is_dragging else _on_screen(click.position))
		_stop()
	elif event is InputEventGesture:
		_follow_gesture(event as InputEventGesture)
	elif MOVES.any(event.is_action_pressed.bind(true)):
		if not is_processing():
			_key_position = get_window().position
		set_process(true)
		# Keeps Shift+Up from also moving the paddle.
		get_viewport().set_input_as_handled()
	elif event.is_action_pressed(&"previous_page") or event.is_action_pressed(&"next_page"):
		var is_larger: bool = event.is_action(&"previous_page") == (event is InputEventKey)
		if not KeyBindings.is_taken(event, &"next_page"):
			step_size(1 if is_larger else -1)


## A press on anything but a button or a ball.
func _unhandled_input(event: InputEvent) -> void:
	var mouse: InputEventMouse = event as InputEventMouse
	if mouse == null or not window.is_companion or window.screens.is_empty():
		return
	var edges: Vector2i = _edges if _is_pressed else _edges_at(mouse.position)
	var cursor: Input.CursorShape = CURSORS.get(edges, CURSORS.get(-edges))
	if cursor != Input.get_current_cursor_shape():
		Input.set_default_cursor_shape(cursor)
	if mouse is InputEventMouseButton and mouse.is_pressed():
		match (mouse as InputEventMouseButton).button_index:
			MOUSE_BUTTON_LEFT:
				begin_drag(mouse.position, edges)
			MOUSE_BUTTON_WHEEL_UP when mouse.is_command_or_control_pressed():
				step_size(1)
			MOUSE_BUTTON_WHEEL_DOWN when mouse.is_command_or_control_pressed():
				step_size(-1)


## `point` is in the interface's units.
func begin_drag(point: Vector2, edges: Vector2i) -> void:
	_is_pressed = true
	_edges = edges
	_from_pointer = _on_screen(point)
	_from_rect = window.get_rect()
	set_process(true)


## For the ribbon's resize button. It moves the edges that are further from the screen's.
func begin_resize(point: Vector2) -> void:
	_anchor = Placement.anchor_of(window.get_rect(), window.get_screen().rect, _anchor)
	begin_drag(point, Vector2i(1 if _anchor.x < 0.5 else -1, 1 if _anchor.y < 0.5 else -1))


## The window keeps its relative position, so it stays on any edge of the screen that it touches.
func step_size(steps: int) -> void:
	var room: Rect2i = window.get_screen().rect
	var size: Vector2i = window.get_rect().size
	_anchor = Placement.anchor_of(window.get_rect(), room, _anchor)
	for _step: int in absi(steps):
		var factor: float = pow(SIZE_STEP, signi(steps))
		var is_ribbon: bool = window.shape == DesktopWindow.Shape.RIBBON
		size = _step_ribbon(size, factor, room) if is_ribbon else _step_box(size, factor, room)
	window.move_to(Placement.at_anchor(size, _anchor, room))


## A trackpad on macOS sends these in place of the wheel.
func _follow_gesture(gesture: InputEventGesture) -> void:
	if gesture is InputEventMagnifyGesture:
		_gesture_steps += ((gesture as InputEventMagnifyGesture).factor - 1.0) / PINCH_STEP
	elif gesture is InputEventPanGesture and gesture.is_command_or_control_pressed():
		_gesture_steps -= (gesture as InputEventPanGesture).delta.y / PAN_STEP
	var steps: int = int(_gesture_steps)
	_gesture_steps -= steps
	if steps != 0:
		step_size(steps)


func _stop() -> void:
	_is_pressed = false
	is_dragging = false
	set_process(false)


func _on_screen(point: Vector2) -> Vector2i:
	return get_window().position + Vector2i((point * get_window().content_scale_factor).round())


## The edges under `point`, as -1, 0 or 1 on each axis. Only Shape.BOX resizes by its edges.
func _edges_at(point: Vector2) -> Vector2i:
	if window.shape != DesktopWindow.Shape.BOX:
		return Vector2i.ZERO
	var view: Rect2 = get_viewport().get_visible_rect()
	var reach: float = EDGE * window.screen_scale / get_window().content_scale_factor
	if view.grow(-reach).has_point(point):
		return Vector2i.ZERO
	# Corners reach further along the edges.
	var inner: Rect2 = view.grow(-2.5 * reach)
	return Vector2i((point - point.clamp(inner.position, inner.end)).sign())


func _drag_to(pointer: Vector2i) -> void:
	var travel: Vector2i = pointer - _from_pointer
	is_dragging = is_dragging or travel.length() > DRAG_THRESHOLD * window.screen_scale
	if not is_dragging:
		return
	var moved: Rect2i = Rect2i(_from_rect.position + travel, _from_rect.size)
	window.move_to(_resized(travel) if _edges else _snapped(moved, pointer))


## Snaps `rect` to the screen that the pointer is on.
func _snapped(rect: Rect2i, pointer: Vector2i) -> Rect2i:
	var reach: Rect2i = Rect2i(pointer, Vector2i.ONE).grow(200)
	var screen: Screen = Placement.screen_of(reach, window.screens)
	rect.position = rect.position.clamp(screen.rect.position, screen.rect.end - rect.size)
	return Placement.snap(rect, [screen])


func _resized(travel: Vector2i) -> Rect2i:
	var room: Rect2i = Placement.screen_of(_from_rect, window.screens).rect
	var size: Vector2i = _from_rect.size + travel * _edges
	size = size.clamp(window.get_min_size(), _max_size(room))
	var corner: Vector2i = _from_rect.position + (size - _from_rect.size) * _edges.mini(0)
	return Placement.in_view(Rect2i(corner, size), window.screens)


func _max_size(room: Rect2i) -> Vector2i:
	var most: Vector2i = Vector2(room.size) * Vector2(1.0, MAX_HEIGHTS[window.shape])
	return most.max(window.get_min_size())


## The box keeps its aspect ratio.
func _step_box(size: Vector2, factor: float, room: Rect2i) -> Vector2i:
	var least: Vector2 = Vector2(window.get_min_size()) / size
	var most: Vector2 = Vector2(_max_size(room)) / size
	return (size * minf(maxf(factor, maxf(least.x, least.y)), minf(most.x, most.y))).round()


## The ribbon changes its width first. It grows taller than usual only once it spans the screen,
## and lower only once it is at its narrowest.
func _step_ribbon(size: Vector2i, factor: float, room: Rect2i) -> Vector2i:
	var least: Vector2i = window.get_min_size()
	var most: Vector2i = _max_size(room)
	var usual: int = roundi(DesktopWindow.RIBBON_SIZE.y * window.screen_scale)
	var next: Vector2i = Vector2i((size * factor).round()).clamp(least, most)
	if size.y != usual and (size.y < usual) == (factor > 1.0):
		return Vector2i(size.x, clampi(next.y, mini(size.y, usual), maxi(size.y, usual)))
	return Vector2i(next.x, size.y) if next.x != size.x else next


func _move_by(step: Vector2) -> void:
	var size: Vector2i = get_window().size
	var desktop: Rect2i = window.screens[0].rect
	for screen: Screen in window.screens:
		desktop = desktop.merge(screen.rect)
	_key_position = (_key_position + step).clamp(desktop.position, desktop.end - size)
	window.move_to(Placement.in_view(Rect2i(_key_position.round(), size), window.screens))
