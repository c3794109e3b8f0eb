class_name FocusGuard
extends Node
## Keeps a click on the companion from taking keyboard focus from another program.
##
## On Windows, `Window.unfocusable` is enough. On X11 that would also block Alt+Tab, so focus is
## refused only while the pointer moves over the window, and given back if a click took it.

## A press this soon after gaining focus is taken to have caused it.
const CLICK_MSEC: int = 250

@export var window: DesktopWindow
@export var attention: Attention
@export var menu: CompanionMenu

var _focused_at_msec: int = -CLICK_MSEC
var _was_pointer_last: bool = false
## Whether the keyboard was with another program before the last click.
var _was_unfocused: bool = false
var _was_companion: bool = false

## Focus is refused while this runs. Each pointer event restarts it.
@onready var _refuse_timer: Timer = $Refusal


func _ready() -> void:
	window.shape_changed.connect(_on_shape_changed)
	attention.changed.connect(_on_attention_changed)
	_refuse_timer.timeout.connect(_accept_focus)
	menu.opened.connect(_on_menu_opened)
	menu.closed.connect(_refuse_timer.start)
	($Poll as Timer).timeout.connect(_on_poll)
	_on_shape_changed()


func _exit_tree() -> void:
	window.desktop.set_refuses_focus(false)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_MOUSE_EXIT and is_node_ready() and not _refuse_timer.is_stopped():
		_accept_focus()


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_was_pointer_last = event is InputEventMouseButton
	if not window.is_companion or event is not InputEventMouse:
		return
	if event.is_pressed():
		var has_brought_focus: bool = Time.get_ticks_msec() - _focused_at_msec < CLICK_MSEC
		_was_unfocused = has_brought_focus or not attention.is_focused()
		if has_brought_focus:
			window.desktop.return_focus()
	if not attention.is_focused() and not menu.is_open():
		if _refuse_timer.is_stopped():
			window.desktop.set_refuses_focus(true)
		_refuse_timer.start()


func _accept_focus() -> void:
	_refuse_timer.stop()
	window.desktop.set_refuses_focus(false)


## A PopupMenu focuses its parent window when it closes, so refuse focus until then.
func _on_menu_opened() -> void:
	if _was_pointer_last and _was_unfocused:
		_refuse_timer.stop()
		window.desktop.set_refuses_focus(true)


func _on_poll() -> void:
	if attention.state == Attention.State.UNFOCUSED:
		window.desktop.remember_focus()


func _on_attention_changed() -> void:
	if attention.is_focused():
		_focused_at_msec = Time.get_ticks_msec()


## Clicking to open the normal window takes focus. Clicking to shrink it gives focus back.
func _on_shape_changed() -> void:
	if window.is_companion == _was_companion:
		return
	_was_companion = window.is_companion
	_accept_focus()
	# On macOS an unfocusable window could never get the keyboard.
	get_window().unfocusable = window.is_companion and OS.get_name() != "macOS"
	if _was_pointer_last and window.is_companion:
		window.desktop.return_focus()
	elif _was_pointer_last:
		get_window().grab_focus()
