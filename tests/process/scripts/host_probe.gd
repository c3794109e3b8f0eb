extends SceneTree
## Plays the example or the tutorial for a minute in someone else's project, and prints the result.


func _initialize():
	await process_frame
	var host_before = _host()
	var is_tutorial = "tutorial" in OS.get_cmdline_user_args()
	var scene = _build_tutorial() if is_tutorial else _load_example()
	root.add_child(scene)
	var court = scene.get_node("Court")
	await create_timer(60).timeout
	var result = {
		"ticks": court.tick_count,
		"friendship": scene.get_node("SaveManager").progression.soul_balance,
		"score": scene.get_node("Score").text,
		"is_host_untouched": _host() == host_before and _host().slice(0, 2) == [0, 120],
	}
	if is_tutorial:
		print("EXPECTED: the Input Map has no")
	print(JSON.stringify(result))
	quit()


func _host():
	return [Engine.max_fps, Engine.physics_ticks_per_second, root.size, root.mode, root.borderless]


func _load_example():
	return load("res://addons/idle_court/example/example.tscn").instantiate()


## The scene that the tutorial has its reader build by hand, with the venue page's arc rule.
func _build_tutorial():
	var scene = load("res://tutorial.gd").new()
	var court = _add(scene, Court.new(), "Court")
	court.config.physics = load("res://venues.gd").new()
	_add(court, Ball.new(), "Ball")
	_add(court, Paddle.new(), "Paddle")
	_add(court, Paddle.new(), "Paddle2")
	_add(scene, SaveManager.new(), "SaveManager").court = court
	_add(scene, Label.new(), "Score")
	return scene


func _add(parent, child, title):
	child.name = title
	parent.add_child(child)
	return child
