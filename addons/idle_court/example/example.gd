extends Node2D
## A whole game: the Court plays, the SaveManager keeps the score, and this script shows it.

const KEYS: Dictionary[StringName, Key] = {
	&"paddle_up": KEY_UP, &"paddle_down": KEY_DOWN, &"toggle_auto_play": KEY_SPACE
}

@onready var _court: Court = $Court
@onready var _save_manager: SaveManager = $SaveManager
@onready var _score: Label = $Score


func _ready() -> void:
	# A real game would add these under Project Settings > Input Map.
	for action: StringName in KEYS:
		if not InputMap.has_action(action):
			var key: InputEventKey = InputEventKey.new()
			key.keycode = KEYS[action]
			InputMap.add_action(action)
			InputMap.action_add_event(action, key)
	_court.volley_count_changed.connect(_show_score.unbind(1))
	_save_manager.friendship_changed.connect(_show_score.unbind(1))
	_show_score()


func _show_score() -> void:
	var friendship: int = _save_manager.progression.soul_balance
	_score.text = "Volleys %d    Friendship %d" % [_court.volley_count, friendship]
