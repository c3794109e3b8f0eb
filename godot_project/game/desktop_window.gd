class_name DesktopWindow
extends Node
## The window's two shapes, normal and companion, each kept where the player left it.

signal reshaped

const DEFAULT_SIZE: Vector2i = Vector2i(960, 640)
const MIN_SIZE: Vector2i = Vector2i(480, 320)
const COMPANION_SIZE: Vector2i = Vector2i(384, 256)
const CORNER_GAP: Vector2i = Vector2i(24, 24)
## Kept free above a normal window, so that its title bar stays on screen and can be dragged.
const TITLE_BAR: int = 20
## The interface is laid out for at least this much room, whatever scale is asked for.
const MIN_LAYOUT_SIZE: Vector2 = Vector2(480, 320)
## Any smaller, and text is hard to read.
const MIN_AUTO_SCALE: float = 0.8

@export var settings: Settings

var is_companion: bool = false
## The menu does not fit the companion, so the window is normal for as long as it is open.
var needs_room: bool = false:
	set(value):
		needs_room = value
		_apply_settings()

@onready var _window: Window = get_window()
## Delays storing the placement, as a window manager reports sizes in between while it resizes.
@onready var _settle: Timer = $Settle


func _ready() -> void:
	settings.changed.connect(_apply_settings)
	_window.size_changed.connect(_scale_interface)
	_window.size_changed.connect(_settle.start)
	_settle.timeout.connect(_store_placement)
	_apply_shape(settings.companion)
	_apply_settings()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_POSITION_CHANGED and is_node_ready():
		_settle.start()
	elif what == NOTIFICATION_WM_CLOSE_REQUEST:
		_store_placement()


## The companion has no title bar, so a press on anything but a button or a ball drags it.
func _unhandled_input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if is_companion and click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_window.start_drag()


## Moves and shrinks `rect` onto the screen that has most of it, or else onto the first.
static func in_view(rect: Rect2i, screens: Array[Rect2i]) -> Rect2i:
	var home: Rect2i = screens[0]
	for screen: Rect2i in screens:
		if screen.intersection(rect).get_area() > home.intersection(rect).get_area():
			home = screen
	var size: Vector2i = rect.size.min(home.size)
	if not home.intersects(rect):
		return Rect2i(home.get_center() - Vector2i(size * 0.5), size)
	return Rect2i(rect.position.clamp(home.position, home.end - size), size)


func _apply_settings() -> void:
	if (settings.companion and not needs_room) != is_companion:
		_store_placement()
		_apply_shape(not is_companion)
	var is_on_top: bool = is_companion and settings.companion_on_top
	if _window.always_on_top != is_on_top:
		_window.always_on_top = is_on_top
	_scale_interface()


func _apply_shape(as_companion: bool) -> void:
	is_companion = as_companion
	if DisplayServer.get_screen_count() > 0 and not Engine.is_embedded_in_editor():
		var rect: Rect2i = _companion_rect() if is_companion else _normal_rect()
		if _window.mode not in [Window.MODE_WINDOWED, Window.MODE_MINIMIZED]:
			_window.mode = Window.MODE_WINDOWED
		if _window.borderless != is_companion:
			_window.borderless = is_companion
		_window.min_size = COMPANION_SIZE if is_companion else MIN_SIZE
		_window.size = rect.size
		_window.position = rect.position
		if settings.maximized and not is_companion:
			_window.mode = Window.MODE_MAXIMIZED
	reshaped.emit()


func _normal_rect() -> Rect2i:
	if settings.window_rect.has_area():
		return in_view(settings.window_rect, _screens(TITLE_BAR))
	var opened: Rect2i = Rect2i(_window.position, _window.size)
	if _window.borderless or opened.size == DEFAULT_SIZE:
		var size: Vector2i = DEFAULT_SIZE * _density()
		opened = Rect2i(opened.get_center() - Vector2i(size * 0.5), size)
	return in_view(opened, _screens(TITLE_BAR))


func _companion_rect() -> Rect2i:
	var size: Vector2i = COMPANION_SIZE * _density()
	var corner: Vector2i = DisplayServer.screen_get_usable_rect().end - size - CORNER_GAP
	var left_at: Rect2i = settings.companion_rect
	return in_view(left_at if left_at.has_area() else Rect2i(corner, size), _screens(0))


func _screens(headroom: int) -> Array[Rect2i]:
	var screens: Array[Rect2i] = [
		DisplayServer.screen_get_usable_rect(DisplayServer.SCREEN_PRIMARY)
	]
	for screen: int in DisplayServer.get_screen_count():
		screens.append(DisplayServer.screen_get_usable_rect(screen))
	for index: int in screens.size():
		screens[index] = screens[index].grow_side(SIDE_TOP, -headroom)
	return screens


## 1 on a 1080p screen and 2 on a 4K one, in halves.
func _density() -> float:
	return maxf(1.0, floorf(DisplayServer.screen_get_size().y / 540.0) / 2.0)


func _store_placement() -> void:
	var rect: Rect2i = Rect2i(_window.position, _window.size)
	var mode: Window.Mode = _window.mode
	if mode == Window.MODE_WINDOWED:
		settings.store(&"companion_rect" if is_companion else &"window_rect", rect)
	if mode != Window.MODE_MINIMIZED and not is_companion:
		settings.store(&"maximized", mode == Window.MODE_MAXIMIZED)


func _scale_interface() -> void:
	var size: Vector2 = Vector2(_window.size.max(COMPANION_SIZE))
	var to_default: Vector2 = size / Vector2(DEFAULT_SIZE)
	var to_min: Vector2 = size / MIN_LAYOUT_SIZE
	var automatic: float = maxf(minf(to_default.x, to_default.y), MIN_AUTO_SCALE * _density())
	var wanted: float = automatic * clampf(settings.interface_scale, 0.5, 2.0)
	var factor: float = minf(wanted, minf(to_min.x, to_min.y))
	if not is_equal_approx(_window.content_scale_factor, factor):
		_window.content_scale_factor = factor
