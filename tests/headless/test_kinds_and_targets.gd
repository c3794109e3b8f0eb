extends "../support/suite.gd"


func before():
	add_court()
	add_saves()


func test_a_kind_sets_a_balls_size_speed_worth_and_colour():
	same([ball.radius, ball.color], [9.0, court.config.ball_color])
	var kind = CourtBallKind.new()
	kind.radius_scale = 2.0
	kind.speed_scale = 1.5
	kind.worth = 7
	kind.color = Color.RED
	ball.kind = kind
	same([ball.radius, ball.speed, ball.color], [18.0, 450.0, Color.RED])
	hit()
	kind.worth = 100
	hit()
	ball.kind = null
	hit()
	same([saves.progression.soul_balance, ball.radius], [108, 9.0])


func test_a_value_out_of_range_is_named_and_changes_nothing():
	var kind = CourtBallKind.new()
	kind.radius_scale = 0.0
	expect_logged("radius_scale must be")
	var target = add_target(Vector2(NAN, 0))
	target.worth = -1
	expect_logged("worth must be")
	court.advance(60)
	expect_logged("position must be")
	same([kind.radius_scale, target.worth], [1.0, 1.0])


func test_a_target_pays_signals_and_lets_the_ball_through_or_bounces_it():
	var target = add_target(Vector2(0, -150))
	target.worth = 5
	var balls = record(target.hit)
	var targets = record(court.target_hit)
	for bounces in [false, true]:
		target.bounces = bounces
		ball.launch(Vector2(-100, -150), Vector2(300, 0))
		court.advance(30)
		same(ball.velocity.x, -300.0 if bounces else 300.0)
	same([balls, targets, court.get_targets()], [[ball, ball], [target, target], [target]])
	same([saves.progression.soul_balance, court.volley_count], [10, 0])


func test_a_handler_can_move_switch_off_or_free_a_target():
	var first = add_target(Vector2(-100, -150))
	var second = add_target(Vector2(0, -150))
	var doomed = [add_target(Vector2(50, -150))]
	var react = func(_ball):
		first.position.x += 200
		second.active = false
		if doomed:
			doomed.pop_back().free()
	first.hit.connect(react)
	var targets = record(court.target_hit)
	ball.launch(Vector2(-200, -150), Vector2(300, 0))
	court.advance(70)
	same(targets, [first, first])


func test_reports_and_the_idle_rate_follow_the_data():
	var usual = court.rally_report(600).friendship_per_minute
	court.config.friendship_per_hit = 4.0
	court.config.idle_share = 0.25
	ball.kind = CourtBallKind.new()
	ball.kind.worth = 3
	near(court.rally_report(600).friendship_per_minute, 6.0 * usual, 1e-9)
	add_target(Vector2(0, -150)).worth = 40
	var rate = court.rally_report(600).friendship_per_minute
	check(rate > 7.0 * usual)
	player.is_idle = true
	saves.award(1000)
	court.advance(36000)
	near(saves.progression.idle_fp_per_minute, rate, 1e-9)


func test_a_target_past_the_limit_is_refused():
	for _target in Court.MAX_TARGETS + 1:
		add_target(Vector2.ZERO)
	expect_logged("at most 64 targets")
	same(court.get_targets().size(), 64)


func test_a_target_that_is_queued_to_be_freed_is_hit_no_more():
	player.is_idle = true
	var target = add_target(Vector2(0, -150))
	target.radius = 100
	var hits = record(target.hit)
	target.hit.connect(target.queue_free.unbind(1))
	court.advance(3600)
	same(hits.size(), 1)


func test_nodes_that_are_queued_to_be_freed_make_room_for_new_ones():
	for case in [
		[CourtTarget, 40, court.get_targets],
		[Ball, 40, court.get_balls],
		[Paddle, 10, court.get_paddles]
	]:
		var added = []
		for _round in 2:
			added.map(func(node): node.queue_free())
			added = range(case[1]).map(func(_index): return case[0].new())
			added.map(court.add_child)
			court.advance(1)
		check(added.all(func(node): return node in case[2].call()))


func test_a_target_inside_another_node_says_that_it_is_out_of_play():
	var row = Node2D.new()
	row.add_child(CourtTarget.new())
	court.add_child(row)
	expect_logged("not a direct child of its Court")
