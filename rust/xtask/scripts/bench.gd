extends SceneTree
## The in-engine half of `cargo xtask bench`. Prints its figures as one line of JSON.

const HOUR: float = 3600.0
const TICKS_IN_A_MINUTE: int = 3600
const REPEATS: int = 7


func _initialize() -> void:
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var figures: Dictionary[String, float] = {
		"report_seconds": _time_report(scene, 1, 8.0 * HOUR),
		"four_balls_seconds": _time_report(scene, 4, HOUR),
		"forty_balls_seconds": _time_report(scene, 40, HOUR),
	}
	var game: Node = scene.instantiate()
	root.add_child(game)
	var court: Court = game.find_children("*", "Court")[0]
	await process_frame
	court.get_paddle(Paddle.PLAYER).is_idle = true
	# The first hours fill the glyph and shader caches.
	await _play(court, 2)
	figures["early_mib"] = _resident_mib()
	await _play(court, 24)
	figures["late_mib"] = _resident_mib()
	print(JSON.stringify(figures))
	quit()


func _time_report(scene: PackedScene, balls: int, seconds: float) -> float:
	var game: Node = scene.instantiate()
	var court: Court = game.find_children("*", "Court")[0]
	court.rng_seed = 1
	for _extra: int in balls - 1:
		court.add_child(Ball.new())
	var best: float = INF
	for _repeat: int in REPEATS:
		var started: int = Time.get_ticks_usec()
		court.rally_report(seconds)
		best = minf(best, (Time.get_ticks_usec() - started) / 1e6)
	game.free()
	return best


func _play(court: Court, hours: int) -> void:
	for _minute: int in hours * 60:
		court.advance(TICKS_IN_A_MINUTE)
		await process_frame


func _resident_mib() -> float:
	var status: FileAccess = FileAccess.open("/proc/self/status", FileAccess.READ)
	var line: String = status.get_line()
	while not line.begins_with("VmRSS"):
		line = status.get_line()
	return line.to_int() / 1024.0
