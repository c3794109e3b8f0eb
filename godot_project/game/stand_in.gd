class_name StandIn
extends Node
## Turns auto-play on while the player is away. The companion (the small window) counts as away
## until a paddle key is pressed, because there the pointer moves the window.

@export var player: Paddle
@export var settings: Settings
@export var attention: Attention

## True while the player watches a replay or the ending, or arranges toys.
var is_busy: bool = false:
	set(value):
		is_busy = value
		_update()

## Whether the player has taken the paddle since the companion last opened or lost focus.
var _has_taken_over: bool = false


func _ready() -> void:
	settings.changed.connect(_update)
	attention.changed.connect(_update)
	_update()


func _unhandled_input(event: InputEvent) -> void:
	if not _can_take_over():
		return
	if event.is_action_pressed(&"toggle_auto_play"):
		toggle_auto_play()
		get_viewport().set_input_as_handled()
	elif Paddle.is_takeover(event, &"paddle_up") or Paddle.is_takeover(event, &"paddle_down"):
		_take_over()


## Flips auto-play, whether the player or this node turned it on.
func toggle_auto_play() -> void:
	var was_idle: bool = player.is_idle
	if _can_take_over():
		_take_over()
	if player.is_idle == was_idle:
		player.toggle_auto_play()


func _can_take_over() -> bool:
	return settings.companion and player.standing_in and not (_has_taken_over or is_busy)


func _take_over() -> void:
	_has_taken_over = true
	_update()


func _update() -> void:
	var is_unfocused: bool = not attention.is_focused()
	_has_taken_over = _has_taken_over and settings.companion and not is_unfocused
	var is_unattended: bool = is_unfocused or (settings.companion and not _has_taken_over)
	player.standing_in = is_busy or (is_unattended and settings.auto_play_when_away)
