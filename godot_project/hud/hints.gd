class_name Hints
extends Label
## Tutorial hints, worded for the keyboard or the gamepad, whichever was used last. The steering
## and auto-play hints stay until the player has tried them. The others show one at a time.

const SHOP: String = "shop"
const COMPANION: String = "companion"
const GRAB: String = "grab"
const MOVING: String = "moving"
## Gamepad buttons cannot be rebound.
const BUTTONS: Dictionary[String, String] = {"toggle_auto_play": "Y", "companion": "X", "grab": "A"}
const READING_SECONDS: float = 15.0
const QUIET_SECONDS: float = 25.0

## The timed hint on show: SHOP, COMPANION, GRAB, MOVING or empty.
var lesson: String

var _uses_gamepad: bool = false
var _is_companion: bool = false

@onready var _hud: Hud = owner
@onready var _settings: Settings = _hud.settings
## Times each hint, and then the gap before the next.
@onready var _time: Timer = %HintTime


func _ready() -> void:
	_time.timeout.connect(_on_timeout)
	_settings.changed.connect(_show, CONNECT_DEFERRED)
	_hud.stage.court.ball_state_changed.connect(_on_ball_state_changed)
	_time.start(QUIET_SECONDS)


func _input(event: InputEvent) -> void:
	if event.is_pressed() and _hud.is_focused and KeyBindings.is_gamepad(event) != _uses_gamepad:
		_uses_gamepad = not _uses_gamepad
		_show()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"paddle_up") or event.is_action_pressed(&"paddle_down"):
		mark_tried(&"has_steered")
	elif event.is_action_pressed(&"toggle_auto_play"):
		mark_tried(&"has_toggled")


## `setting` is `has_steered` or `has_toggled`.
func mark_tried(setting: StringName) -> void:
	_settings.store(setting, true)
	_show()


func mark_seen(done: String) -> void:
	if done not in _settings.hints_seen:
		_settings.store(&"hints_seen", _settings.hints_seen + [done])
	if done == lesson:
		_set_lesson("")


func update_focus() -> void:
	_time.paused = not _hud.is_focused and lesson != MOVING


func update_shape() -> void:
	var was_companion: bool = _is_companion
	_is_companion = _hud.shape != DesktopWindow.Shape.NORMAL
	if _is_companion and not was_companion:
		mark_seen(COMPANION)
		if MOVING not in _settings.hints_seen:
			_set_lesson(MOVING)
	elif not _is_companion and lesson == MOVING:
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
		if next not in _settings.hints_seen and not _is_companion:
			_set_lesson(next)
			return


## An empty `next` starts the gap between hints.
func _set_lesson(next: String) -> void:
	lesson = next
	_time.start(READING_SECONDS if lesson else QUIET_SECONDS)
	update_focus()
	_show()


func _show() -> void:
	var lines: PackedStringArray = []
	if not _is_companion and not _settings.has_steered:
		lines.append(_steering_text())
	if not _is_companion and not _settings.has_toggled:
		lines.append(_toggling_text())
	if lesson and (not _is_companion or lesson == MOVING):
		lines.append(_lesson_text())
	text = "\n".join(lines)
	visible = not lines.is_empty()
	(%Lines as NoteStack).refit()


func _steering_text() -> String:
	if _uses_gamepad:
		return Words.of("The stick moves your paddle")
	var keys: Dictionary = {
		"up": KeyBindings.first_name("paddle_up"), "down": KeyBindings.first_name("paddle_down")
	}
	if _settings.follows_pointer:
		return Words.of("{up} and {down}, or the pointer, move your paddle", keys)
	return Words.of("{up} and {down} move your paddle", keys)


func _toggling_text() -> String:
	var key: Dictionary = _key("toggle_auto_play")
	if _uses_gamepad:
		return Words.of("{key} turns auto-play on and off", key)
	return Words.of("{key}, or the label at the top left, turns auto-play on and off", key)


func _lesson_text() -> String:
	match lesson:
		SHOP when _uses_gamepad:
			return Words.of("You can afford something. Start opens the shop")
		SHOP:
			return Words.of("You can afford something. The basket or Esc opens the shop")
		COMPANION:
			return Words.of("{key} makes the game small, to play on beside your work", _key(lesson))
		GRAB:
			return Words.of("Drag a ball, or hold {key}, and let go to throw it", _key(lesson))
	return _moving_text()


func _moving_text() -> String:
	var key: Dictionary = _key("companion")
	if _uses_gamepad:
		return Words.of("The right stick moves this window, and {key} goes back", key)
	var lines: PackedStringArray = [
		Words.of("Drag by the heart. Right-click it for a menu"),
		Words.of("Shift and the arrows move too, and {key} goes back", key),
	]
	return "\n".join(lines)


func _key(action: String) -> Dictionary:
	return {"key": BUTTONS[action] if _uses_gamepad else KeyBindings.first_name(action)}
