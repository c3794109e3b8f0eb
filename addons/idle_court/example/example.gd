extends Node2D
## A whole game: the Court plays, the SaveManager keeps the score, and this script shows it.

const Keys := preload("keys.gd")

@onready var _court: Court = $Court
@onready var _save_manager: SaveManager = $SaveManager
@onready var _score: Label = $Score


func _ready() -> void:
	Keys.add({&"paddle_up": KEY_UP, &"paddle_down": KEY_DOWN, &"toggle_auto_play": KEY_SPACE})
	_court.volley_count_changed.connect(_show_score.unbind(1))
	_save_manager.friendship_changed.connect(_show_score.unbind(1))
	_show_score()


func _show_score() -> void:
	var friendship: int = _save_manager.progression.soul_balance
	_score.text = "Volleys %d    Friendship %d" % [_court.volley_count, friendship]
