extends Node2D
## Prints the seconds a frame of the empty project takes. Run with --fixed-fps and --quit-after.
## No script runs during the timed frames, so they cost only what the engine does.

const WARM_UP_GAME_SECONDS: float = 60.0

var _start_usec: int
var _start_frame: int


func _ready() -> void:
	await get_tree().create_timer(WARM_UP_GAME_SECONDS).timeout
	_start_frame = Engine.get_process_frames()
	_start_usec = Time.get_ticks_usec()


func _exit_tree() -> void:
	var seconds: float = (Time.get_ticks_usec() - _start_usec) / 1e6
	print("%.12f" % (seconds / (Engine.get_process_frames() - _start_frame)))
