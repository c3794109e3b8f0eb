class_name SeeThrough
extends ColorRect
## Fades the companion by multiplying everything drawn below, and makes the ribbon click-through.

## The least that the player can choose. Any fainter, and the companion could be lost.
const MIN_OPACITY: float = 0.3
const POINTED_OPACITY: float = 0.15
const FADE_PER_SECOND: float = 5.0

@export var window: DesktopWindow
@export var settings: Settings
@export var mover: CompanionMover
@export var hud: Hud

var opacity: float = 1.0

var _wanted: float = 1.0
var _click_area: Rect2i
## Needed on XWayland, which keeps reporting the pointer's last position over the window.
var _has_pointer_left: bool = false

## The pointer is polled, as a click-through window gets no mouse events.
@onready var _poll: Timer = $Poll


func _ready() -> void:
	_poll.timeout.connect(_update)
	window.shape_changed.connect(_update)
	settings.changed.connect(_update, CONNECT_DEFERRED)
	_update()


func _exit_tree() -> void:
	_set_click_area(Rect2i())


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_MOUSE_ENTER or what == NOTIFICATION_WM_MOUSE_EXIT:
		_has_pointer_left = what == NOTIFICATION_WM_MOUSE_EXIT


func _process(delta: float) -> void:
	var is_sudden: bool = settings.reduced_motion or not get_window().transparent
	opacity = _wanted if is_sudden else move_toward(opacity, _wanted, FADE_PER_SECOND * delta)
	color = Color(opacity, opacity, opacity, opacity)
	visible = opacity < 1.0
	set_process(opacity != _wanted)


func _update() -> void:
	if not get_window().transparent:
		_poll.stop()
		_set_click_area(Rect2i())
		_fade_to(1.0)
		return
	if _poll.is_stopped():
		_poll.start()
	if DisplayServer.window_can_draw():
		var handle: Rect2i = get_viewport().get_final_transform() * hud.get_handle_rect()
		_set_click_area(handle if window.shape == DesktopWindow.Shape.RIBBON else Rect2i())
		_fade_to(_opacity_for(handle))


func _opacity_for(handle: Rect2i) -> float:
	var chosen: float = clampf(settings.companion_opacity, MIN_OPACITY, 1.0)
	if chosen == 1.0 and not settings.companion_fades:
		return 1.0
	if _has_pointer_left and window.shape == DesktopWindow.Shape.BOX and not mover.is_dragging:
		return chosen
	var pointer: Vector2i = DisplayServer.mouse_get_position()
	if mover.is_dragging or handle.has_point(pointer - get_window().position):
		return 1.0
	var is_pointed_at: bool = settings.companion_fades and window.get_rect().has_point(pointer)
	return POINTED_OPACITY if is_pointed_at and not get_window().has_focus() else chosen


func _fade_to(wanted: float) -> void:
	_wanted = wanted
	set_process(opacity != _wanted)


## On Windows, the area must be set again whenever the pointer may have moved.
func _set_click_area(area: Rect2i) -> void:
	if area != _click_area or (area.has_area() and OS.get_name() == "Windows"):
		_click_area = area
		window.desktop.set_click_area(area)
