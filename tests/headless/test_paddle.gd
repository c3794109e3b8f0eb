extends "../support/suite.gd"


func before():
	add_court()


func _lean_stick(value):
	var event = InputEventJoypadMotion.new()
	event.axis = JOY_AXIS_LEFT_Y
	event.axis_value = value
	send(event)
	court.advance(1)


func test_toggling_goes_both_ways_with_no_ball_in_play():
	var modes = record(player.idle_mode_changed)
	ball.store()
	player.toggle_auto_play()
	check(player.is_idle)
	player.toggle_auto_play()
	same([player.is_idle, modes], [false, [true, false]])


func test_the_chase_is_late_and_capped():
	player.is_idle = true
	ball.launch(Vector2(200, -290), Vector2(-100, 0))
	court.advance(12)
	same(player.position.y, -150.0)
	court.advance(10)
	near(player.position.y, -150.0 - 10 * 0.75 * 560 / 60.0, 0.001)


func test_the_knobs_and_set_ball_steer_the_chase():
	var far = Ball.new()
	court.add_child(far)
	ball.launch(Vector2(-100, -60), Vector2(-100, 0))
	far.launch(Vector2(200, -290), Vector2(-100, 0))
	player.is_idle = true
	player.ai_reaction_frames = 0
	player.ai_speed_fraction = 0.3
	player.set_ball(far)
	court.advance(10)
	near(player.position.y, -178.0, 0.001)


func test_a_stand_in_gives_the_players_choice_back():
	var modes = record(player.idle_mode_changed)
	player.standing_in = true
	same([player.is_idle, player.auto_play_chosen], [true, false])
	player.standing_in = false
	same(modes, [true, false])
	player.is_idle = true
	player.standing_in = true
	player.standing_in = false
	same(modes, [true, false, true])


func test_stick_drift_does_not_take_over_but_a_push_does():
	player.is_idle = true
	_lean_stick(0.4)
	check(player.is_idle)
	_lean_stick(1.0)
	check(not player.is_idle and player.position.y > -150.0)
	_lean_stick(0.0)


func test_a_hit_names_its_ball():
	var struck = record(player.paddle_hit)
	hit()
	same(struck, [ball])


func test_an_impossible_knob_is_refused():
	player.ai_speed_fraction = NAN
	expect_logged("ai_speed_fraction")
	same(player.ai_speed_fraction, 0.75)


func test_turning_a_knob_does_not_swallow_a_takeover():
	player.is_idle = true
	Input.action_press("paddle_up")
	player.set_ball(ball)
	court.advance(1)
	Input.action_release("paddle_up")
	check(not player.is_idle)
