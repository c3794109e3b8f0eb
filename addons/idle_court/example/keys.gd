extends Node
## Adds an example's actions. A real game has them under Project Settings > Input Map.

## An action with no key is emptied, in case the project has given it one.
@export var keys: Dictionary[StringName, Key] = {}


func _ready() -> void:
	for action: StringName in keys:
		if not InputMap.has_action(action):
			InputMap.add_action(action)
		if keys[action] == KEY_NONE:
			InputMap.action_erase_events(action)
		else:
			var key: InputEventKey = InputEventKey.new()
			key.physical_keycode = keys[action]
			InputMap.action_add_event(action, key)
