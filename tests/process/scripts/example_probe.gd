extends SceneTree
## Plays the example that its argument names, as a player would, and prints what it saw.


func _initialize():
	await process_frame
	print(JSON.stringify(await call("_" + OS.get_cmdline_user_args()[0])))
	quit()


func _two_players():
	var scene = _open("two_players")
	var paddles = scene.get_node("Court").get_paddles()
	var moves = []
	for key in [KEY_W, KEY_S, KEY_UP, KEY_DOWN]:
		var before = paddles.map(func(paddle): return paddle.position.y)
		await _press(key, 0.1)
		moves.append(
			[0, 1].map(func(side): return int(signf(paddles[side].position.y - before[side])))
		)
	# The left player gives up, and lies on the floor.
	await _press(KEY_S, 1.0)
	await create_timer(120).timeout
	var score = scene.get_node("Score").text
	await _press(KEY_ENTER, 0.1)
	return {"moves": moves, "score": score, "after_enter": current_scene.get_node("Score").text}


func _opponent():
	seed(1)
	var scene = _open("opponent")
	var returns = []
	scene.get_node("Court/Right").paddle_hit.connect(returns.append)
	await create_timer(600).timeout
	var progress = scene.get_node("SaveManager").progression
	return {
		"returns": returns.size(),
		"hits": progress.lifetime_hits,
		"hoops": progress.custom.hoops,
		"friendship": progress.soul_balance,
	}


func _time_away():
	var scene = _open("time_away")
	await create_timer(90).timeout
	scene.get_node("Rows/Build").pressed.emit()
	await create_timer(90).timeout
	return {"rate": scene.get_node("SaveManager").progression.idle_fp_per_minute}


func _time_away_return():
	var paid = []
	var prepare = func(scene):
		scene.get_node("SaveManager").clock_offset = 3600
		scene.get_node("SaveManager").welcome_back.connect(
			func(flour, _seconds): paid.append(flour)
		)
	var scene = _open("time_away", prepare)
	await create_timer(1).timeout
	scene.get_node("Rows/Skip").pressed.emit()
	await create_timer(1).timeout
	return {
		"stock": scene.get_node("Rows/Stock").text, "at_launch": paid[0], "after_button": paid[1]
	}


func _open(example, prepare = func(scene): _seed(scene)):
	var scene = load("res://addons/idle_court/example/%s.tscn" % example).instantiate()
	prepare.call(scene)
	root.add_child(scene)
	current_scene = scene
	return scene


func _seed(scene):
	for court in scene.find_children("*", "Court"):
		court.rng_seed = 1


func _press(key, seconds):
	for is_down in [true, false]:
		var event = InputEventKey.new()
		event.physical_keycode = key
		event.keycode = key
		event.pressed = is_down
		Input.parse_input_event(event)
		await create_timer(seconds if is_down else 0.1).timeout
