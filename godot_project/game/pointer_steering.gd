class_name PointerSteering
extends Node
## Has the paddle follow the pointer. The addon ends that when up or down is pressed.

signal steered

const KEYS: Array[StringName] = [&"paddle_up", &"paddle_down"]
## In court pixels: how far the pointer must lead the paddle before `steered` is emitted.
const FAR: float = 250.0

@export var court: Court
@export var player: Paddle
@export var settings: Settings
@export var hud: Hud

var _travel: float = 0.0


func _ready() -> void:
	player.idle_mode_changed.connect(player.steer.bind(0.0).unbind(1))
	settings.changed.connect(player.steer.bind(0.0))


func _unhandled_input(event: InputEvent) -> void:
	var motion: InputEventMouseMotion = event as InputEventMouseMotion
	if motion == null or not _may_follow() or not hud.get_court_area().has_point(motion.position):
		return
	player.steer_to(court.to_local(motion.position).y)
	_travel += absf(motion.relative.y) / court.global_scale.y
	if _travel > FAR:
		_travel = 0.0
		steered.emit()


func _may_follow() -> bool:
	var is_held: bool = KEYS.any(Input.is_action_pressed)
	var is_playing: bool = not (settings.companion or player.is_idle or court.waiting)
	return settings.follows_pointer and is_playing and not is_held
