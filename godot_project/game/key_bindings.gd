class_name KeyBindings
extends RefCounted
## Lays the player's own keys over the Input Map. The gamepad's buttons stay as they are.

const TITLES: Dictionary[String, String] = {
	"paddle_up": "Move up",
	"paddle_down": "Move down",
	"toggle_auto_play": "Auto-play",
	"pause": "Pause",
	"companion": "Small window",
}
## Never rebound, so that the menu can always be used to undo a binding.
const RESERVED: Array[Key] = [KEY_ESCAPE, KEY_ENTER, KEY_KP_ENTER, KEY_TAB]


static func apply(keys: Dictionary) -> void:
	for action: String in TITLES:
		if keycodes(action) == _wanted(action, keys):
			continue
		for event: InputEvent in InputMap.action_get_events(action):
			if event is InputEventKey:
				InputMap.action_erase_event(action, event)
		for keycode: int in _wanted(action, keys):
			var key: InputEventKey = InputEventKey.new()
			key.keycode = keycode as Key
			InputMap.action_add_event(action, key)


## All bindings, with `keycode` moved to `action`. An action left with no key takes `action`'s.
static func rebound(action: String, keycode: Key) -> Dictionary:
	var keys: Dictionary = {}
	for other: String in TITLES:
		var kept: PackedInt32Array = keycodes(other)
		kept.erase(keycode)
		keys[other] = keycodes(action) if kept.is_empty() else kept
	keys[action] = PackedInt32Array([keycode])
	return keys


static func keycodes(action: String) -> PackedInt32Array:
	return _keycodes_in(InputMap.action_get_events(action))


static func key_names(action: String) -> PackedStringArray:
	var names: PackedStringArray = []
	for keycode: int in keycodes(action):
		names.append(OS.get_keycode_string(keycode as Key))
	return names


static func _wanted(action: String, keys: Dictionary) -> PackedInt32Array:
	if keys.get(action) is PackedInt32Array and keys[action]:
		return keys[action]
	return _keycodes_in(ProjectSettings.get_setting("input/" + action)["events"])


static func _keycodes_in(events: Array) -> PackedInt32Array:
	var found: PackedInt32Array = []
	for event: InputEvent in events:
		if event is InputEventKey:
			found.append((event as InputEventKey).keycode)
	return found
