extends SceneTree
## Quits the game just after a purchase if QUIT_PROBE is "buy", and otherwise after none.
## Prints the rate before, and the window's mode as the last save is written.


func _initialize():
	var game = load("res://main.tscn").instantiate()
	root.add_child(game)
	var shop = game.get_node("%Shop")
	var saves = shop.save_manager
	await saves.idle_rate_changed
	await create_timer(1.0).timeout
	print("rate ", saves.progression.idle_fp_per_minute)
	if OS.get_environment("QUIT_PROBE") == "buy":
		saves.award(1000)
		shop.buy(shop.items.filter(func(item): return item.id == "extra_ball")[0])
	saves.saved.connect(func(): print("mode ", DisplayServer.window_get_mode()))
	quit()
