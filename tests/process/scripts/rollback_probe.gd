extends SceneTree
## One copy of the rollback example, with a restless player. Its arguments are a role and a port.

var _scene


func _initialize():
	await process_frame
	var role = OS.get_cmdline_user_args()[0]
	_scene = load("res://addons/idle_court/example/rollback.tscn").instantiate()
	_scene.match_ticks = 480
	_scene.get_node("Line").port = int(OS.get_cmdline_user_args()[1])
	if role == "cheat":
		_scene.get_node("Court").config.paddle_speed += 1
	root.add_child(_scene)
	_scene.get_node("Lobby/Host" if role == "host" else "Lobby/Join").pressed.emit()
	printerr(_scene.get_node("Status").text)
	physics_frame.connect(_fidget)
	var result = {"is_in_step": await _scene.finished}
	result.checksum = str(_scene.get_node("Court").checksum())
	result.wrong_guesses = _scene.get_node("Session").wrong_guesses
	result.dropped = _scene.get_node("Line").dropped
	print(JSON.stringify(result))
	# The other copy may still be waiting for the last packets.
	await create_timer(1).timeout
	quit()


func _fidget():
	if randf() < 0.3:
		Input.action_release("paddle_up")
		Input.action_release("paddle_down")
		Input.action_press(["paddle_up", "paddle_down"].pick_random())
