extends SceneTree
## The game on auto-play, printing its wall time and its simulated time as it goes.


func _initialize():
	var game = load("res://main.tscn").instantiate()
	var court = game.get_node("%Court")
	court.rng_seed = 1
	court.get_paddle(Paddle.PLAYER).is_idle = true
	root.add_child(game)
	# Added last, so that it reads the clocks after the game has had its frame.
	var timer = Timer.new()
	timer.wait_time = 0.05
	timer.autostart = true
	timer.timeout.connect(_print_clocks.bind(court))
	root.add_child(timer)


func _print_clocks(court):
	print(JSON.stringify([Time.get_unix_time_from_system(), court.tick_count / 60.0]))
