class_name Hints
extends Label
## Teaches one thing at a time, in the terms of the keys or the gamepad, whichever was used last.
## Steering and auto-play stay until they are done. The others also go once they have been read.

const SHOP: String = "shop"
const COMPANION: String = "companion"
const GRAB: String = "grab"
const MOVING: String = "moving"
const READING_SECONDS: float = 15.0
const QUIET_SECONDS: float = 25.0

## One of the above, or empty.
var lesson: String

var _uses_gamepad: bool = false
var _is_focused: bool = true
var _shape: DesktopWindow.Shape = DesktopWindow.Shape.NORMAL

@onready var _hud: Hud = owner
@onready var _settings: Settings = _hud.settings
## Runs while a hint is read, and then for the quiet after it.
@onready var _time: Timer = %HintTime


func _ready() -> void:
	_time.timeout.connect(_on_timeout)
	_settings.changed.connect(_show, CONNECT_DEFERRED)
	_hud.stage.court.ball_state_changed.connect(_on_ball_state_changed)
	_time.start(QUIET_SECONDS)


func _input(event: InputEvent) -> void:
	if event.is_pressed() and _is_focused and KeyBindings.is_gamepad(event) != _uses_gamepad:
		_uses_gamepad = not _uses_gamepad
		_show()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"paddle_up") or event.is_action_pressed(&"paddle_down"):
		mark_steered()
	elif event.is_action_pressed(&"toggle_auto_play"):
		mark_toggled()


func mark_steered() -> void:
	_settings.store(&"has_steered", true)
	_show()


func mark_toggled() -> void:
	_settings.store(&"has_toggled", true)
	_show()


func mark_seen(done: String) -> void:
	if done not in _settings.hints_seen:
		_settings.store(&"hints_seen", _settings.hints_seen + [done])
	if done == lesson:
		_set_lesson("")


func update_focus(is_focused: bool) -> void:
	_is_focused = is_focused
	_time.paused = not is_focused and lesson != MOVING


func update_shape(shape: DesktopWindow.Shape) -> void:
	var was_normal: bool = _shape == DesktopWindow.Shape.NORMAL
	_shape = shape
	if was_normal and shape != DesktopWindow.Shape.NORMAL:
		mark_seen(COMPANION)
		if MOVING not in _settings.hints_seen:
			_set_lesson(MOVING)
	elif shape == DesktopWindow.Shape.NORMAL and lesson == MOVING:
		_set_lesson("")
	_show()


func _on_ball_state_changed(_ball: Ball, state: int) -> void:
	if state == Ball.OUT_HELD:
		mark_seen(GRAB)


func _on_timeout() -> void:
	if lesson:
		mark_seen(lesson)
		return
	_time.start(QUIET_SECONDS)
	var can_buy: bool = _hud.shop.items.any(_hud.shop.can_buy)
	for next: String in [SHOP, COMPANION, GRAB] if can_buy else [COMPANION, GRAB]:
		if next not in _settings.hints_seen and _shape == DesktopWindow.Shape.NORMAL:
			_set_lesson(next)
			return


## An empty one begins the quiet.
func _set_lesson(next: String) -> void:
	lesson = next
	_time.start(READING_SECONDS if lesson else QUIET_SECONDS)
	update_focus(_is_focused)
	_show()


func _show() -> void:
	var lines: PackedStringArray = []
	var words: HintWords = HintWords.new(_uses_gamepad, _settings.follows_pointer)
	if _shape == DesktopWindow.Shape.NORMAL and not _settings.has_steered:
		lines.append(words.steering())
	if _shape == DesktopWindow.Shape.NORMAL and not _settings.has_toggled:
		lines.append(words.toggling())
	if lesson and (_shape == DesktopWindow.Shape.NORMAL or lesson == MOVING):
		lines.append(words.lesson(lesson))
	text = "\n".join(lines)
	visible = not lines.is_empty()
	(%Lines as NoteStack).refit()
