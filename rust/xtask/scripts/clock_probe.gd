extends SceneTree
## Runs the game on auto-play, and keeps printing the Unix time and the simulated seconds as JSON.
## `cargo xtask bench clock` and tests/process/clock.rs use it.


func _initialize() -> void:
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var game: Node = scene.instantiate()
	var court: Court = game.find_children("*", "Court")[0]
	court.rng_seed = 1
	court.get_paddle(Paddle.PLAYER).is_idle = true
	root.add_child(game)
	# Added last, so that it reads the clocks after the game has had its frame.
	var timer: Timer = Timer.new()
	timer.wait_time = 0.05
	timer.autostart = true
	timer.timeout.connect(_print_clocks.bind(court))
	root.add_child(timer)


func _print_clocks(court: Court) -> void:
	print(JSON.stringify([Time.get_unix_time_from_system(), court.tick_count / 60.0]))
