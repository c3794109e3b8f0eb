extends "../support/suite.gd"
## Who steers each paddle.

const STRIDE = 560.0 / 60.0


func before():
	add_court()


func _add_paddle(side, controller):
	var paddle = Paddle.new()
	paddle.side = side
	paddle.controller = controller
	court.add_child(paddle)
	return paddle


func test_a_second_player_has_keys_of_their_own():
	partner.up_action = &"ui_page_up"
	partner.down_action = &"ui_page_down"
	partner.controller = Paddle.KEYS
	Input.action_press("ui_page_up")
	Input.action_press("paddle_down")
	court.advance(3)
	Input.action_release("ui_page_up")
	Input.action_release("paddle_down")
	near(partner.position.y, -150.0 - 3 * STRIDE, 0.001)
	near(player.position.y, -150.0 + 3 * STRIDE, 0.001)


func test_the_chase_and_anticipation_play_either_side():
	player.controller = Paddle.ANTICIPATE
	partner.controller = Paddle.CHASE
	partner.ai_reaction_frames = 30
	var sides = []
	court.ball_missed.connect(func(missed): sides.append(signf(missed.position.x)))
	court.advance(36000)
	check(player.is_idle and sides.count(1.0) > 5 * sides.count(-1.0) and sides.size() > 20)


func test_a_script_steers_before_each_tick_and_its_axis_holds():
	partner.controller = Paddle.SCRIPT
	var ticks = record(court.tick_started)
	var steer = func(tick):
		if tick == 2:
			partner.steer(-7.0)
	court.tick_started.connect(steer)
	court.advance(5)
	same(ticks, [0, 1, 2, 3, 4])
	near(partner.position.y, -150.0 - 3 * STRIDE, 0.001)
	partner.steer(NAN)
	expect_logged("axis must be")


func test_an_opponent_of_ones_own_sees_where_everything_is_and_rallies():
	player.controller = Paddle.ANTICIPATE
	partner.controller = Paddle.SCRIPT
	court.tick_started.connect(func(_tick): partner.steer(ball.position.y - partner.position.y))
	var hitters = record(court.paddle_hit)
	var misses = record(court.ball_missed)
	court.advance(3600)
	check(hitters.count(partner) > 15 and misses.size() < 3)


func test_listening_to_ticks_does_not_change_the_run():
	court.advance(3000)
	var unheard = court.checksum()
	add_court()
	record(court.tick_started)
	court.advance(3000)
	same(court.checksum(), unheard)


func test_several_paddles_share_a_side_and_each_follows_its_ball():
	var friend = _add_paddle(Paddle.PLAYER, Paddle.ANTICIPATE)
	var other = Ball.new()
	court.add_child(other)
	friend.set_ball(other)
	court.config.partner_miss_chance = 0.0
	ball.launch(Vector2(-200, -150), Vector2(-200, 0))
	other.launch(Vector2(-150, -280), Vector2(-200, 0))
	var hitters = record(court.paddle_hit)
	court.advance(50)
	same([hitters, court.get_paddles()], [[player, friend], [player, partner, friend]])
	same([friend.side, court.get_paddle(Paddle.PLAYER)], [Paddle.PLAYER, player])


func test_a_paddle_past_the_limit_is_refused():
	for _extra in Court.MAX_PADDLES - 1:
		_add_paddle(Paddle.PARTNER, Paddle.CHASE)
	expect_logged("at most 16 paddles")
	same(court.get_paddles().size(), 16)


func test_a_paddle_keeps_its_settings_when_it_changes_courts():
	player.is_idle = true
	player.ai_reaction_frames = 3
	var traveller = player
	court.remove_child(traveller)
	add_court()
	player.free()
	court.add_child(traveller)
	same(court.get_paddle(Paddle.PLAYER), traveller)
	same([traveller.is_idle, traveller.ai_reaction_frames], [true, 3])


func test_a_setting_that_the_partner_ignores_gets_one_warning():
	for setting in [["ai_speed_fraction", 0.5, "CHASE"], ["is_idle", true, "KEYS or SCRIPT"]]:
		for _repeat in 2:
			partner.set(setting[0], setting[1])
			court.advance(1)
		expect_logged("%s needs %s" % [setting[0], setting[2]])
	partner.steer(1.0)
	court.advance(1)
	expect_logged("steer() needs SCRIPT")


func test_the_mouse_grabs_only_while_that_is_enabled():
	for is_enabled in [false, true]:
		court.grab_enabled = is_enabled
		ball.launch(Vector2(30, -30), Vector2(1, 0))
		court.position = Vector2(0, 60)
		get_viewport().push_input(left_press(ball.global_position), true)
		court.advance(20)
		same(ball.state == Ball.OUT_HELD, is_enabled)
	court.grab_enabled = false
	same(ball.state, Ball.PLAY_NORMAL)


func test_a_paddle_steered_to_a_height_stops_there_until_it_is_steered_again():
	partner.controller = Paddle.SCRIPT
	for paddle in [player, partner]:
		paddle.steer_to(-250.0)
		court.advance(30)
		same(paddle.position.y, -250.0)
	partner.steer(1.0)
	court.advance(1)
	check(partner.position.y > -250.0)
	player.steer_to(NAN)
	expect_logged("y must be")


func test_a_number_that_is_in_no_enum_is_named_and_changes_nothing():
	player.controller = 9
	expect_logged("controller must be one of DEFAULT, KEYS, CHASE, ANTICIPATE, SCRIPT, but is 9")
	same(player.controller, Paddle.DEFAULT)
