class_name StandIn
extends Node
## Decides when auto-play covers for the player. In the companion it does until a key says not to,
## as the pointer is there to move the window.

## As far as a stick must lean to take the paddle from auto-play anywhere.
const TAKEOVER_STRENGTH: float = 0.5

@export var player: Paddle
@export var settings: Settings
@export var attention: Attention

var is_watching_replay: bool = false:
	set(value):
		is_watching_replay = value
		_update()

## Whether the player has taken the paddle since the companion last came or lost the focus.
var _has_taken_over: bool = false


func _ready() -> void:
	settings.changed.connect(_update)
	attention.changed.connect(_update)
	_update()


func _unhandled_input(event: InputEvent) -> void:
	if _has_taken_over or is_watching_replay or not (settings.companion and player.standing_in):
		return
	var is_toggle: bool = event.is_action_pressed(&"toggle_auto_play")
	if is_toggle or _is_fresh(event, &"paddle_up") or _is_fresh(event, &"paddle_down"):
		_has_taken_over = true
		_update()
		# Auto-play is off already, and the court would turn it on again.
		if is_toggle and not player.is_idle:
			get_viewport().set_input_as_handled()


func _is_fresh(event: InputEvent, action: StringName) -> bool:
	return (
		event.is_action_pressed(action) and event.get_action_strength(action) >= TAKEOVER_STRENGTH
	)


func _update() -> void:
	var is_away: bool = attention.state != Attention.State.FOCUSED
	_has_taken_over = _has_taken_over and settings.companion and not is_away
	var is_unattended: bool = is_away or (settings.companion and not _has_taken_over)
	player.standing_in = is_watching_replay or (is_unattended and settings.auto_play_when_away)
