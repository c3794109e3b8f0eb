class_name HintWords
extends RefCounted
## What each hint says.

## The gamepad's buttons, which are fixed.
const BUTTONS: Dictionary[String, String] = {"toggle_auto_play": "Y", "companion": "X", "grab": "A"}

var _uses_gamepad: bool
var _follows_pointer: bool


func _init(uses_gamepad: bool, follows_pointer: bool) -> void:
	_uses_gamepad = uses_gamepad
	_follows_pointer = follows_pointer


func steering() -> String:
	if _uses_gamepad:
		return Words.of("The stick moves your paddle")
	var keys: Dictionary = {
		"up": KeyBindings.first_name("paddle_up"), "down": KeyBindings.first_name("paddle_down")
	}
	if _follows_pointer:
		return Words.of("{up} and {down}, or the pointer, move your paddle", keys)
	return Words.of("{up} and {down} move your paddle", keys)


func toggling() -> String:
	var key: Dictionary = _key("toggle_auto_play")
	if _uses_gamepad:
		return Words.of("{key} turns auto-play on and off", key)
	return Words.of("{key}, or the label at the top left, turns auto-play on and off", key)


func lesson(title: String) -> String:
	match title:
		Hints.SHOP when _uses_gamepad:
			return Words.of("You can afford something. Start opens the shop")
		Hints.SHOP:
			return Words.of("You can afford something. The basket or Esc opens the shop")
		Hints.COMPANION:
			return Words.of("{key} makes the game small, to play on beside your work", _key(title))
		Hints.GRAB:
			return Words.of("Drag a ball, or hold {key}, and let go to throw it", _key(title))
	return _moving()


func _moving() -> String:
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
