extends RefCounted
## Adds the examples' actions. A real game has them under Project Settings > Input Map.


static func add(keys: Dictionary[StringName, Key]) -> void:
	for action: StringName in keys:
		if not InputMap.has_action(action):
			InputMap.add_action(action)
			if keys[action] != KEY_NONE:
				var key: InputEventKey = InputEventKey.new()
				key.physical_keycode = keys[action]
				InputMap.action_add_event(action, key)
