extends "../support/window_suite.gd"


func test_a_click_on_the_label_turns_auto_play_on_and_off():
	await add_game()
	await click(hud("ByHand"))
	check(player.is_idle and hud("Auto").visible)
	await click(hud("Auto"))
	check(not player.is_idle and settings().has_toggled)


func test_the_paddle_follows_the_pointer_until_a_key_is_pressed():
	await add_game()
	for height in [-90.0, -220.0]:
		await point_at(court.to_global(Vector2(-100, height)))
		await until(func(): return absf(player.position.y - height) < 3.0)
	await xdotool(["keydown", "Down"])
	await xdotool(["keyup", "Down"])
	await seconds(0.4)
	check(player.position.y > -200.0)


func test_the_pointer_never_takes_the_paddle_from_auto_play():
	await add_game()
	await key("space")
	for height in [-90.0, -220.0]:
		await point_at(court.to_global(Vector2(-100, height)))
	check(player.is_idle)


func test_a_key_holds_and_throws_the_ball_and_the_rally_is_marked():
	await add_game()
	await xdotool(["keydown", "g"])
	same([ball.state, hud("Grabbed").visible], [Ball.OUT_HELD, true])
	await xdotool(["keyup", "g"])
	check(ball.state != Ball.OUT_HELD and ball.velocity.x != 0.0)


func test_a_french_keyboard_steers_with_the_keys_in_the_same_places():
	OS.execute("setxkbmap", ["fr"])
	await seconds(0.3)
	await add_game()
	same(KeyBindings.key_names("paddle_up"), PackedStringArray(["Up", "Z"]))
	await xdotool(["keydown", "z"])
	check(Input.is_action_pressed(&"paddle_up"))
	await xdotool(["keyup", "z"])
	settings().change(&"keys", {"paddle_down": [KEY_W]})
	await xdotool(["keydown", "w"])
	check(Input.is_action_pressed(&"paddle_down") and not Input.is_action_pressed(&"paddle_up"))
	await xdotool(["keyup", "w"])
	OS.execute("setxkbmap", ["us"])
