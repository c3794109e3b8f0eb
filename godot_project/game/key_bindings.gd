class_name KeyBindings
extends RefCounted
## Applies the player's key bindings to the InputMap. Gamepad bindings are not changed.
##
## Rebound keys use `keycode`. The defaults W and S use `physical_keycode`. Such a default gives
## way where the layout puts another action's letter on it, as Turkish F does with G.

## Translated.
const TITLES: Dictionary[StringName, String] = {
	&"paddle_up": "Move up",
	&"paddle_down": "Move down",
	&"toggle_auto_play": "Auto-play",
	&"pause": "Pause",
	&"companion": "Small window",
	&"grab": "Hold and throw",
	&"arrange": "Arrange toys",
}
## Translated. Other keys use the engine's name.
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


## Returns `Settings.keys` with `keycode` bound to `action`. An action that loses its only key
## gets `action`'s old keys.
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


## Whether `event` is the key of a fixed `action`, but the player has bound it to something else.
static func is_taken(event: InputEvent, action: StringName) -> bool:
	return event is InputEventKey and action not in TITLES and TITLES.keys().any(event.is_action)


static func is_gamepad(event: InputEvent) -> bool:
	return event is InputEventJoypadButton or event is InputEventJoypadMotion


static func keycodes(action: String) -> PackedInt32Array:
	return PackedInt32Array(_keys_of(action).map(_keycode_of))


static func key_names(action: String) -> PackedStringArray:
	return PackedStringArray(_keys_of(action).map(_name_of))


## An action has no key if its default was already bound to another action.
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
	var fixed: PackedInt32Array = []
	for other: String in TITLES:
		taken.append_array(_chosen(other, keys))
		for key: InputEventKey in [] if _chosen(other, keys) else _defaults(other):
			fixed.append(key.keycode)
	for key: InputEventKey in _defaults(action):
		var keycode: int = _keycode_of(key)
		if keycode not in taken and not (key.keycode == KEY_NONE and keycode in fixed):
			wanted.append(key)
	return wanted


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
