class_name KeyBindings
extends RefCounted
## Lays the player's own keys over the Input Map. The gamepad's buttons stay as they are.
##
## A key that the player chose goes by its letter. W and S go by their place on the keyboard.

## Translated.
const TITLES: Dictionary[StringName, String] = {
	&"paddle_up": "Move up",
	&"paddle_down": "Move down",
	&"toggle_auto_play": "Auto-play",
	&"pause": "Pause",
	&"companion": "Small window",
	&"grab": "Hold and throw",
}
## Translated. Other keys are called what is printed on them.
const KEY_NAMES: Dictionary[Key, String] = {
	KEY_UP: "Up", KEY_DOWN: "Down", KEY_LEFT: "Left", KEY_RIGHT: "Right", KEY_SPACE: "Space"
}
## Never rebound, so that the menu can always be used to undo a binding.
const RESERVED: Array[Key] = [KEY_ESCAPE, KEY_ENTER, KEY_KP_ENTER, KEY_TAB, KEY_F11]


static func apply(keys: Dictionary) -> void:
	for action: String in TITLES:
		var wanted: Array[InputEventKey] = _wanted(action, keys)
		if _keys_of(action).map(_identify) == wanted.map(_identify):
			continue
		for key: InputEventKey in _keys_of(action):
			InputMap.action_erase_event(action, key)
		for key: InputEventKey in wanted:
			InputMap.action_add_event(action, key)


## The player's keys, with `keycode` moved to `action`. An action left with none takes `action`'s.
static func rebound(action: String, keycode: Key) -> Dictionary:
	var keys: Dictionary = {}
	for other: String in TITLES:
		var kept: Array = Array(keycodes(other))
		if other == action:
			kept = [keycode]
		elif keycode in kept:
			kept.erase(keycode)
			kept = kept if kept else Array(keycodes(action))
		if kept != _defaults(other).map(_keycode_of):
			keys[other] = kept
	return keys


## Whether the player has bound a key of `action`, which they cannot rebind, to something else.
static func is_taken(event: InputEvent, action: StringName) -> bool:
	return event is InputEventKey and action not in TITLES and TITLES.keys().any(event.is_action)


static func is_gamepad(event: InputEvent) -> bool:
	return event is InputEventJoypadButton or event is InputEventJoypadMotion


static func keycodes(action: String) -> PackedInt32Array:
	return PackedInt32Array(_keys_of(action).map(_keycode_of))


static func key_names(action: String) -> PackedStringArray:
	return PackedStringArray(_keys_of(action).map(_name_of))


## An action has none only when its usual key was already bound to another.
static func first_name(action: String) -> String:
	var names: PackedStringArray = key_names(action)
	return names[0] if names else Words.of("No key")


static func _wanted(action: String, keys: Dictionary) -> Array[InputEventKey]:
	var wanted: Array[InputEventKey] = []
	for keycode: int in _chosen(action, keys):
		wanted.append(InputEventKey.new())
		wanted[-1].keycode = keycode as Key
	if wanted:
		return wanted
	var taken: PackedInt32Array = []
	for other: String in TITLES:
		taken.append_array(_chosen(other, keys))
	return _defaults(action).filter(
		func(key: InputEventKey) -> bool: return taken.is_empty() or _keycode_of(key) not in taken
	)


static func _chosen(action: String, keys: Dictionary) -> PackedInt32Array:
	var stored: Variant = keys.get(action)
	var list: Array = stored if stored is Array else []
	return PackedInt32Array(list.filter(Settings.is_number))


static func _defaults(action: String) -> Array[InputEventKey]:
	return _keys_in(ProjectSettings.get_setting("input/" + action)["events"])


static func _keys_of(action: String) -> Array[InputEventKey]:
	return _keys_in(InputMap.action_get_events(action))


static func _keys_in(events: Array) -> Array[InputEventKey]:
	var keys: Array[InputEventKey] = []
	keys.assign(events.filter(func(event: InputEvent) -> bool: return event is InputEventKey))
	return keys


static func _identify(key: InputEventKey) -> Vector2i:
	return Vector2i(key.keycode, key.physical_keycode)


static func _keycode_of(key: InputEventKey) -> int:
	if _follows_layout(key):
		return DisplayServer.keyboard_get_keycode_from_physical(key.physical_keycode)
	return maxi(key.keycode, key.physical_keycode)


static func _name_of(key: InputEventKey) -> String:
	var label: Key = _keycode_of(key) as Key
	if _follows_layout(key):
		label = DisplayServer.keyboard_get_label_from_physical(key.physical_keycode)
	return Words.of(KEY_NAMES[label]) if label in KEY_NAMES else OS.get_keycode_string(label)


static func _follows_layout(key: InputEventKey) -> bool:
	return key.keycode == KEY_NONE and DisplayServer.get_name() != "headless"
