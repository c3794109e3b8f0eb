extends "../support/window_suite.gd"


func before():
	await super()
	await add_game()


func test_a_minimized_game_earns_live_and_gives_the_paddle_back():
	ball.store()
	await minimize()
	ball.serve()
	await until(func(): return Engine.max_fps == Attention.MINIMIZED_FPS)
	var ticks = court.tick_count
	# These frames take 5 seconds, or longer on a slow machine.
	await frames(5 * Attention.MINIMIZED_FPS)
	check(court.tick_count - ticks >= 4 * 60)
	saves.clock_offset += 30
	await frames()
	check(court.tick_count - ticks >= 34 * 60)
	check(player.is_idle and not court.is_visible_in_tree())
	same(saves.progression.soul_balance, saves.progression.lifetime_hits >> 1)
	await come_back()
	check(int(hud("Friendship").text) >= 2 and not hud("Welcome").visible)
	check(not player.is_idle and Engine.max_fps >= 60 and court.is_visible_in_tree())


func test_an_unfocused_game_earns_live():
	await look_away()
	var balance = saves.progression.soul_balance
	await until(func(): return saves.progression.soul_balance > balance, 60.0)
	check(player.is_idle and not get_window().has_focus())


func test_the_screen_is_allowed_to_sleep():
	check(not DisplayServer.screen_is_kept_on())


func test_looking_away_lets_go_of_a_ball_and_ignores_the_gamepad():
	ball.launch(Vector2(0, -100), Vector2(1, 0))
	await point_at(ball.global_position)
	await xdotool(["mousedown", 1])
	await until(func(): return ball.state == Ball.OUT_HELD)
	await look_away()
	check(ball.state != Ball.OUT_HELD)
	await xdotool(["mouseup", 1])
	for button in [JOY_BUTTON_Y, JOY_BUTTON_START, JOY_BUTTON_BACK, JOY_BUTTON_X]:
		await press_pad(button)
	check(player.is_idle and not player.auto_play_chosen)
	check(not (menu().visible or get_tree().paused or settings().companion))
	same(Engine.max_fps, Attention.UNFOCUSED_FPS)


func test_the_stand_in_can_be_turned_off():
	settings().change(&"auto_play_when_away", false)
	await look_away()
	var lean = InputEventJoypadMotion.new()
	lean.axis = JOY_AXIS_LEFT_Y
	lean.axis_value = -1.0
	send(lean)
	await seconds(0.3)
	same([player.is_idle, player.position.y], [false, -150.0])


func test_it_never_takes_the_focus():
	await look_away()
	saves.progression.idle_fp_per_minute = 10.0
	saves.clock_offset = 3600
	settings().change(&"companion", true)
	await seconds(1.0)
	check(hud("Welcome").visible and not get_window().has_focus())


func test_a_paused_game_draws_nothing():
	await _show_a_heart()
	await key("p")
	await _check_nothing_is_drawn()


func test_a_rally_that_waits_for_the_menu_draws_nothing():
	await _show_a_heart()
	await key("Escape")
	await until(func(): return not card("flowers").forecasts.is_busy())
	await _check_nothing_is_drawn()


func _show_a_heart():
	hit()
	await frames()


func _check_nothing_is_drawn():
	await seconds(1.5)
	var drawn = Engine.get_frames_drawn()
	await seconds(0.5)
	same(Engine.get_frames_drawn(), drawn)


func test_the_game_stays_on_the_default_graphics_card():
	same(OS.get_environment("DRI_PRIME"), "0")
