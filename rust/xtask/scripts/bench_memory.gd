extends SceneTree
## Plays a day for `cargo xtask bench memory`. Prints the resident size before and after, as JSON.

const TICKS_PER_MINUTE: int = 3600


func _initialize() -> void:
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var game: Node = scene.instantiate()
	root.add_child(game)
	var court: Court = game.find_children("*", "Court")[0]
	await process_frame
	court.get_paddle(Paddle.PLAYER).is_idle = true
	# The first hour fills the glyph and shader caches.
	await _play(court, 1)
	var early_mib: float = await _play(court, 1)
	await _play(court, 23)
	var late_mib: float = await _play(court, 1)
	print(JSON.stringify({"early_mib": early_mib, "late_mib": late_mib}))
	quit()


## Returns the median resident size, as one reading can be 2 MiB from the next.
func _play(court: Court, hours: int) -> float:
	var sizes: Array[float] = []
	for _minute: int in hours * 60:
		court.advance(TICKS_PER_MINUTE)
		await process_frame
		sizes.append(_resident_mib())
	sizes.sort()
	return sizes[sizes.size() >> 1]


func _resident_mib() -> float:
	var status: FileAccess = FileAccess.open("/proc/self/status", FileAccess.READ)
	var line: String = status.get_line()
	while not line.begins_with("VmRSS"):
		line = status.get_line()
	return line.to_int() / 1024.0
