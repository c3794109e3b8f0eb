extends "../support/window_suite.gd"


func before():
	await super()
	await add_game()


func test_the_arrows_move_the_paddle():
	for direction in ["Up", "Down"]:
		var from = player.position.y
		var sense = -1.0 if direction == "Up" else 1.0
		await xdotool(["keydown", direction])
		await until(func(): return (player.position.y - from) * sense > 20.0)
		await xdotool(["keyup", direction])


func test_space_hands_the_paddle_over_and_back():
	await key("space")
	check(player.is_idle and hud("Auto").visible)
	ball.launch(Vector2(250, -60), Vector2(-50, 0))
	await until(func(): return player.position.y == -60.0)
	await key("space")
	check(not player.is_idle and not hud("Auto").visible)
	ball.launch(Vector2(250, -250), Vector2(-50, 0))
	await seconds(0.5)
	same(player.position.y, -60.0)


func test_a_fresh_press_takes_over_and_a_held_key_does_not():
	await xdotool(["keydown", "Up"])
	await key("space")
	await seconds(1.0)
	check(player.is_idle)
	await xdotool(["keyup", "Up"])
	await key("Down")
	check(not player.is_idle and not hud("Auto").visible)


func test_friendship_comes_slower_on_auto_play():
	var earned = []
	for _mode in 2:
		var from = saves.progression.soul_balance
		for _hit in 10:
			hit()
		earned.append(saves.progression.soul_balance - from)
		ball.store()
		await key("space")
	same(earned, [10, 5])


func test_a_press_that_the_menu_used_does_not_take_over():
	await key("space", "Escape", "Down", "Up", "Up", "w", "Escape")
	check(player.is_idle and not menu().visible)


func test_space_after_a_click_toggles_once_and_presses_nothing():
	var modes = record(player.idle_mode_changed)
	await click(hud("SettingsButton"))
	var switch = menu().find_child("reduced_motion", true, false)
	await click(switch)
	await key("space")
	same([modes, switch.button_pressed, menu().visible], [[true], true, true])


func test_the_hint_goes_once_the_keys_have_been_used():
	check("Up and Down" in hud("Hint").text)
	await key("Up")
	check(not hud("Hint").visible)
	await key("space")
	await restart_game()
	check(hud("Hint")._is_seen("steer") and hud("Hint")._is_seen("auto"))


func test_one_key_has_one_action_on_a_turkish_f_keyboard():
	OS.execute("setxkbmap", ["tr", "-variant", "f"])
	await seconds(0.5)
	# The key in W's place.
	await xdotool(["keydown", 25])
	var pressed = [Input.is_action_pressed(&"paddle_up"), ball.state == Ball.OUT_HELD]
	await xdotool(["keyup", 25])
	OS.execute("setxkbmap", ["us", "-variant", ""])
	await seconds(0.5)
	same(pressed, [false, true])
	await key("Shift_L")
	await xdotool(["keydown", 25])
	same([Input.is_action_pressed(&"paddle_up"), ball.state == Ball.OUT_HELD], [true, false])
	await xdotool(["keyup", 25])


func test_p_pauses():
	await key("p")
	var ticks = court.tick_count
	await seconds(0.3)
	same([court.tick_count, hud("Paused").visible], [ticks, true])
	await xdotool(["keydown", "Up"])
	await key("p")
	await xdotool(["keyup", "Up"])
	check(court.tick_count > ticks and not hud("Paused").visible)
	check(player.position.y < -170.0, "a key held through the pause steers")


func test_the_mouse_drags_a_ball_to_the_rack_and_back():
	saves.import_save(in_repo("tests/fixtures/everything_bought.json"))
	court.running = false
	await frames()
	ball = court.get_balls()[1]
	ball.launch(Vector2(-100, -100), Vector2(300, 0))
	for trip in [[Vector2(0, 24), Ball.STORED], [Vector2(90, -200), Ball.PLAY_NORMAL]]:
		await point_at(ball.global_position)
		await xdotool(["mousedown", 1])
		await point_at(court.to_global(trip[0]))
		same(ball.state, Ball.OUT_HELD)
		near(ball.position.distance_to(trip[0]), 0.0, 2.0)
		await xdotool(["mouseup", 1])
		same(ball.state, trip[1])
	check(ball.velocity.x > 0.0 and ball.velocity.y < 0.0, "it flies along the flick")
