class_name DesktopWindow
extends Node
## Switches the window between its shapes, and remembers the position and size of each. The two
## small ones are called the companion: BOX is borderless, and RIBBON is also transparent.

signal shape_changed

enum Shape { NORMAL, BOX, RIBBON }

## Sizes are at a scale of 100%.
const DEFAULT_SIZE: Vector2i = Vector2i(960, 640)
const MIN_SIZE: Vector2i = Vector2i(480, 320)
const COMPANION_SIZE: Vector2i = Vector2i(384, 256)
const RIBBON_SIZE: Vector2i = Vector2i(1120, 160)
## These four are indexed by Shape.
const DEFAULT_SIZES: Array[Vector2i] = [DEFAULT_SIZE, COMPANION_SIZE, RIBBON_SIZE]
const MIN_SIZES: Array[Vector2i] = [MIN_SIZE, Vector2i(288, 192), Vector2i(520, 112)]
const CORNER_GAPS: Array[Vector2i] = [Vector2i.ZERO, Vector2i(24, 24), Vector2i(24, 0)]
const SETTINGS: Array[String] = ["window_rect", "companion_rect", "ribbon_rect"]
## Kept free above a normal window, so that its title bar stays on screen and can be dragged.
const TITLE_BAR: int = 20
## macOS leaves full screen with an animation, and ignores a new rectangle until it ends.
const TRANSITION_SECONDS: float = 1.0

@export var settings: Settings

var desktop: CourtDesktop = CourtDesktop.new()
var screens: Array[Screen] = []
var shape: Shape = Shape.NORMAL
var is_companion: bool:
	get:
		return shape != Shape.NORMAL
## The system's display scale for the window's screen.
var screen_scale: float = 1.0
## Whether the system can show other windows through this one.
var has_transparency: bool = false
## True while the menu or a replay is open, as neither fits the companion.
var is_forced_normal: bool = false:
	set(value):
		is_forced_normal = value
		_apply_settings()

## The last rectangle set by code. It is not stored, so a missing screen does not erase a position.
var _placed: Rect2i
var _is_fullscreen: bool = false
var _is_leaving_fullscreen: bool = false

@onready var _window: Window = get_window()
## Delays storing the placement, as a window manager reports sizes in between while it resizes.
@onready var _store_delay: Timer = $Settle


func _ready() -> void:
	settings.changed.connect(_apply_settings)
	_window.size_changed.connect(_scale_interface)
	_window.size_changed.connect(_store_delay.start)
	_store_delay.timeout.connect(_store_placement)
	($Poll as Timer).timeout.connect(_on_poll)
	_read_desktop()
	_apply_shape()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_POSITION_CHANGED and is_node_ready():
		_store_delay.start()
	elif what == NOTIFICATION_WM_CLOSE_REQUEST:
		_store_placement()


func get_rect() -> Rect2i:
	return Rect2i(_window.position, _window.size)


func get_screen() -> Screen:
	return Placement.screen_of(get_rect(), screens)


func get_min_size() -> Vector2i:
	return MIN_SIZES[shape] * screen_scale


## For a move that the player asked for.
func move_to(rect: Rect2i) -> void:
	if rect != get_rect():
		_is_leaving_fullscreen = false
		_set_rect(rect)
		_placed = Rect2i()
		_store_delay.start()


func _wanted_shape() -> Shape:
	if is_forced_normal or not settings.companion:
		return Shape.NORMAL
	return Shape.RIBBON if settings.companion_is_strip and has_transparency else Shape.BOX


func _apply_settings() -> void:
	if _wanted_shape() != shape or _wants_fullscreen() != _is_fullscreen:
		_store_placement()
		_apply_shape()
	else:
		_apply_flags()
		_scale_interface()


## A companion that is enlarged for the menu does not go full screen.
func _wants_fullscreen() -> bool:
	return settings.fullscreen and not settings.companion


func _apply_shape() -> void:
	shape = _wanted_shape()
	_is_fullscreen = _wants_fullscreen()
	if _can_place():
		var rect: Rect2i = _stored_rect()
		if _window.mode == Window.MODE_FULLSCREEN and not _is_fullscreen:
			_is_leaving_fullscreen = true
			get_tree().create_timer(TRANSITION_SECONDS).timeout.connect(_on_transition_ended)
		if _window.mode not in [Window.MODE_WINDOWED, Window.MODE_MINIMIZED]:
			_window.mode = Window.MODE_WINDOWED
		# On X11, a change of flags would undo maximizing.
		_apply_flags()
		screen_scale = Placement.screen_of(rect, screens).scale
		_window.min_size = get_min_size()
		_set_rect(rect)
		var is_first: bool = not (settings.get(SETTINGS[shape]) as Rect2i).has_area()
		_placed = Rect2i() if is_first and not is_companion else get_rect()
		# On macOS, a window that is on every Space cannot go full screen.
		desktop.set_on_every_workspace(is_companion)
		if _is_fullscreen:
			_window.mode = Window.MODE_FULLSCREEN
		elif settings.maximized and not is_companion:
			_window.mode = Window.MODE_MAXIMIZED
	_scale_interface()
	shape_changed.emit()


func _on_transition_ended() -> void:
	var is_due: bool = _is_leaving_fullscreen and not _is_fullscreen
	_is_leaving_fullscreen = false
	if is_due and get_rect() != _stored_rect():
		_apply_shape()


func _apply_flags() -> void:
	if not _can_place():
		return
	var is_on_top: bool = is_companion and settings.companion_on_top
	if _window.always_on_top != is_on_top:
		_window.always_on_top = is_on_top
	if _window.borderless != is_companion and _window.mode != Window.MODE_FULLSCREEN:
		_window.borderless = is_companion
	var is_faded: bool = settings.companion_fades or settings.companion_opacity < 1.0
	var is_clear: bool = has_transparency and (shape == Shape.RIBBON or is_companion and is_faded)
	if _window.transparent != is_clear:
		_window.transparent = is_clear


func _can_place() -> bool:
	return not screens.is_empty() and not Engine.is_embedded_in_editor()


func _set_rect(rect: Rect2i) -> void:
	if _window.size != rect.size:
		_window.size = rect.size
	_window.position = rect.position


func _stored_rect() -> Rect2i:
	var rect: Rect2i = _restore(SETTINGS[shape])
	if not rect.has_area():
		rect = _first_rect()
	rect.size = rect.size.max(MIN_SIZES[shape] * Placement.screen_of(rect, screens).scale)
	return Placement.in_view(rect, screens, 0 if is_companion else TITLE_BAR)


## The rectangle that `setting` holds, moved to where its screen now is.
func _restore(setting: String) -> Rect2i:
	var rect: Rect2i = settings.get(setting)
	var home: Screen = Screen.from_data(settings.screens.get(setting))
	return Placement.restore(rect, home, screens) if home and rect.has_area() else rect


func _first_rect() -> Rect2i:
	var strip: Rect2i = _restore("strip_rect")
	if shape == Shape.RIBBON and strip.has_area():
		var home: Screen = Placement.screen_of(strip, screens)
		var anchor: Vector2 = Placement.anchor_of(strip, home.rect, Vector2.ONE)
		return Placement.at_anchor(RIBBON_SIZE * home.scale, anchor, home.rect)
	var opened: Rect2i = get_rect()
	var screen: Screen = get_screen()
	var size: Vector2i = DEFAULT_SIZES[shape] * screen.scale
	if is_companion:
		return Rect2i(screen.rect.end - size - Vector2i(CORNER_GAPS[shape] * screen.scale), size)
	if _window.borderless or _window.mode != Window.MODE_WINDOWED:
		return Rect2i(screen.rect.get_center() - Vector2i(size * 0.5), size)
	if opened.size == DEFAULT_SIZE:
		return Rect2i(opened.get_center() - Vector2i(size * 0.5), size)
	return opened


## Polled, as the engine has no signal for a change of screens, display scale or compositor.
func _on_poll() -> void:
	if DisplayServer.window_can_draw():
		_follow_desktop()
	if is_companion and OS.get_name() == "Windows":
		desktop.set_on_every_workspace(true)


## Places the window again if the screens or the compositor changed, and returns whether it did.
func _follow_desktop() -> bool:
	var has_changed: bool = _read_desktop() and not _is_fullscreen
	if has_changed:
		_apply_shape()
	return has_changed


## Returns whether anything has changed.
func _read_desktop() -> bool:
	var before: Array = _describe_desktop()
	screens = Screen.get_all(desktop)
	has_transparency = _can_place() and DisplayServer.is_window_transparency_available()
	return before != _describe_desktop()


func _describe_desktop() -> Array:
	return [has_transparency, screens.map(func(each: Screen) -> Dictionary: return each.to_data())]


func _store_placement() -> void:
	var mode: Window.Mode = _window.mode
	if mode == Window.MODE_MINIMIZED or _is_leaving_fullscreen or not _can_place():
		return
	# If the screens changed, the system moved the window and the player did not.
	if _follow_desktop():
		return
	if not is_companion:
		_store_mode(mode)
	if mode == Window.MODE_WINDOWED and get_rect() != _placed:
		var screen: Screen = get_screen()
		if screen.scale != screen_scale:
			_rescale(screen.scale)
		_placed = get_rect()
		settings.store(SETTINGS[shape], _placed)
		settings.store(
			&"screens", settings.screens.merged({SETTINGS[shape]: screen.to_data()}, true)
		)


## The player can also enter and leave full screen through the window manager.
func _store_mode(mode: Window.Mode) -> void:
	var is_fullscreen: bool = mode >= Window.MODE_FULLSCREEN
	if is_fullscreen != _is_fullscreen and not settings.companion:
		_is_fullscreen = is_fullscreen
		settings.change(&"fullscreen", is_fullscreen)
	if not is_fullscreen:
		settings.store(&"maximized", mode == Window.MODE_MAXIMIZED)


## For a window that was dragged to a screen with another scale.
func _rescale(scale: float) -> void:
	var size: Vector2i = _window.size * (scale / screen_scale)
	screen_scale = scale
	_window.min_size = get_min_size()
	_set_rect(Placement.in_view(Rect2i(_window.position, size), screens))
	_scale_interface()


func _scale_interface() -> void:
	var factor: float = InterfaceScale.of(
		shape, _window.size, screen_scale, settings.interface_scale
	)
	if not is_equal_approx(_window.content_scale_factor, factor):
		_window.content_scale_factor = factor
