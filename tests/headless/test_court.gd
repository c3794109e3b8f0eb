extends "../support/suite.gd"


func before():
	add_court()


func test_a_default_court_plays_with_no_wiring():
	same([player.side, partner.side], [Paddle.PLAYER, Paddle.PARTNER])
	same([player.position, partner.position], [Vector2(-300, -150), Vector2(300, -150)])
	var served = record(court.ball_served)
	var hitters = record(court.paddle_hit)
	player.is_idle = true
	court.advance(600)
	same([court.tick_count, served], [600, [ball]])
	same(hitters.slice(0, 3), [player, partner, player])


func test_hits_and_misses_drive_the_count():
	var counts = record(court.volley_count_changed)
	var rallies = record(court.rally_ended)
	var missed = record(court.ball_missed)
	hit()
	hit()
	miss()
	same([counts, rallies, missed], [[1, 2, 0], [2], [ball]])


func test_only_a_running_court_moves_by_itself():
	await seconds(0.1)
	same(court.tick_count, 0)
	court.running = true
	await until(func(): return court.tick_count > 0)


func test_many_small_advances_equal_one_large_one():
	court.advance(20000)
	var large = [ball.position, ball.velocity, partner.position, court.volley_count]
	add_court()
	for _step in 2000:
		court.advance(10)
	same([ball.position, ball.velocity, partner.position, court.volley_count], large)


func test_a_report_touches_nothing_live():
	hit()
	var place = ball.position
	var report = court.rally_report(3600)
	check(report.rallies > 50 and report.longest >= report.p99 and report.p99 > report.median)
	same([court.tick_count, court.volley_count, ball.position], [3, 1, place])
	same(court.start_rally_study(3600).get_report(), report)


func test_the_bound_can_change_in_flight():
	var changes = record(court.config_changed)
	ball.launch(Vector2(0, -250), Vector2(300, 0))
	changes.clear()
	court.config.bound_height = 200
	court.advance(1)
	same([ball.state, changes], [Ball.PLAY_ARC, [true]])


func test_balls_bump():
	var other = Ball.new()
	court.add_child(other)
	var bumps = record(court.balls_bumped)
	ball.launch(Vector2(-30, -99), Vector2(300, 0))
	other.launch(Vector2(30, -99), Vector2(-500, 0))
	court.advance(6)
	same([bumps, ball.velocity, other.velocity], [[ball], Vector2(-300, 0), Vector2(500, 0)])


func test_a_sixty_fifth_ball_is_refused():
	for _extra in 64:
		court.add_child(Ball.new())
	court.advance(60)
	expect_logged("at most 64 balls")
	same(court.get_balls().size(), Court.MAX_BALLS)


func test_an_impossible_config_is_named_and_play_goes_on():
	var cases = {"bound_height": NAN, "paddle_height": -4, "side_band_x": 100, "physics": null}
	for field in cases:
		court.config = CourtConfig.new()
		court.config.set(field, cases[field])
		court.advance(200)
		check(court.config.get_problem().begins_with(field))
		expect_logged(field)
	court.config = null
	court.advance(200)
	expect_logged("config is missing")
	same(court.rally_report(60), {})
	expect_logged("cannot make a report")
	same(court.tick_count, 1000)


func test_absurd_lengths_are_refused():
	court.advance(-1)
	expect_logged("ticks must be")
	same(court.rally_report(1e15), {})
	expect_logged("seconds must be")


func test_handlers_may_call_back_into_everything():
	add_saves()
	var depth = [0]
	var meddle = func(..._arguments):
		depth[0] += 1
		if depth[0] < 3:
			player.toggle_auto_play()
			court.config.bound_height = 280 + court.tick_count % 40
			court.rally_report(1)
			court.advance(1)
			ball.begin_grab()
			ball.cancel_grab()
			saves.progression.from_dict(saves.progression.to_dict())
			saves.calculate_offline_rewards()
			saves.save_in_background()
		depth[0] -= 1
	for source in [court, ball, player, saves]:
		for description in ClassDB.class_get_signal_list(source.get_class(), true):
			source.connect(description.name, meddle)
	court.advance(5000)
	check(court.tick_count > 5000 and saves.progression.lifetime_hits > 3)


func test_a_handler_may_remove_the_ball_that_hit():
	var counts = record(court.volley_count_changed)
	player.paddle_hit.connect(func(struck): struck.free())
	hit()
	court.advance(60)
	same([counts, court.get_balls()], [[1], []])


func test_a_scene_loads_on_a_background_thread():
	var path = "res://addons/idle_court/example/example.tscn"
	ResourceLoader.load_threaded_request(path)
	var status = ResourceLoader.load_threaded_get_status.bind(path)
	await until(func(): return status.call() == ResourceLoader.THREAD_LOAD_LOADED)
	var example = ResourceLoader.load_threaded_get(path).instantiate()
	check(example.get_node("Court").rally_report(600).hits > 100)
	example.free()


func test_motion_is_even_between_ticks():
	ball.launch(Vector2(-250, -99), Vector2(120, 0))
	court.running = true
	await seconds(0.1)
	Engine.max_fps = 144
	await frames()
	for _frame in 60:
		var from = ball.position.x
		var delta = get_process_delta_time()
		await frames(1)
		near(ball.position.x - from, 120.0 * delta, 0.01)
	Engine.max_fps = 0


func test_a_handler_that_changes_the_config_again_is_heard_once_a_tick():
	var changes = record(court.config_changed)
	court.config_changed.connect(func(): court.config.gravity += 1 if changes.size() < 50 else 0)
	court.advance(1)
	check(court.tick_count == 1 and changes.size() <= 2)
