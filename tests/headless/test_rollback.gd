extends "../support/suite.gd"


func before():
	add_court()
	player.is_idle = true


func _view():
	var nodes = Array(court.get_balls()) + Array(court.get_paddles()) + Array(court.get_targets())
	var config = court.effective_config
	var earned = saves.progression.to_dict()
	# The idle rate is in no snapshot.
	for field in earned.keys().filter(func(field): return field.begins_with("idle_")):
		earned.erase(field)
	return [
		court.checksum(),
		nodes.map(func(node): return node.position),
		[config.paddle_height, config.bound_height, config.sky_color, config.physics.arc_bend],
		earned,
	]


## A host whose rules depend only on the tick and on the game, as rollback needs.
func _add_host_rules(target):
	var kinds = [null, CourtBallKind.new()]
	kinds[1].radius_scale = 2.0
	var config = court.config
	var on_tick = func(tick):
		partner.steer(ball.position.y - partner.position.y)
		config.bound_height = 280 + tick % 40
		if tick % 97 == 0:
			ball.kind = kinds[tick % 2]
			player.toggle_auto_play()
	partner.controller = Paddle.SCRIPT
	court.tick_started.connect(on_tick)
	court.paddle_hit.connect(func(_paddle, _ball): saves.award(0.3))
	target.hit.connect(func(_ball): target.position.y = -100 - court.tick_count % 150)


func test_rolling_back_on_every_tick_gives_the_same_game_and_pays_once():
	var views = []
	for rolls_back in [false, true]:
		add_court()
		add_saves()
		saves.save_path = "user://%s.json" % rolls_back
		court.add_child(Ball.new())
		_add_host_rules(add_target(Vector2(0, -150)))
		var snapshots = []
		for tick in 1200:
			snapshots.append(court.snapshot())
			court.advance(1)
			if rolls_back:
				check(court.restore(snapshots[maxi(tick - 4, 0)]))
				court.advance(tick + 1 - court.tick_count)
		views.append(_view())
		check(saves.progression.soul_balance > 10)
	same(views[1], views[0])


func test_a_restore_undoes_purchases_and_their_nodes_and_can_redo_them():
	write_save({"soul_balance": 50000})
	await add_game()
	court.running = false
	var early = [court.snapshot(), _view()]
	for id in ["paddle_size", "extra_ball", "ridge"]:
		check(shop.buy(item(id)))
	court.config.bound_height = 333
	court.advance(500)
	var late = [court.snapshot(), _view()]
	var changes = record(shop.changed)
	for moment in [early, late, early]:
		check(court.restore(moment[0]))
		court.advance(0)
		same(_view(), moment[1])
	same([changes.size(), hud("Friendship").text, shop.get_venue().id], [3, "50,000", "meadow"])


func test_a_restore_reports_what_differs_and_replays_nothing():
	add_saves()
	var start = court.snapshot()
	hit()
	hit()
	player.is_idle = false
	saves.progression.custom["mine"] = 1
	var heard = (
		[
			court.volley_count_changed,
			saves.friendship_changed,
			player.idle_mode_changed,
			ball.state_changed,
			court.at_max_speed_changed,
			court.paddle_hit,
			court.rally_ended,
		]
		. map(record)
	)
	court.restore(start)
	same(heard, [[0], [0], [true], [Ball.OUT_REST], [false], [], []])
	same(saves.progression.custom, {"mine": 1})


func test_a_restore_never_writes_to_a_resource_that_was_only_assigned():
	var start = court.snapshot()
	var other = CourtConfig.new()
	other.bound_height = 200
	other.physics.arc_bend = 900
	court.config = other
	court.advance(1)
	court.restore(start)
	same([court.config.bound_height, court.config.physics.arc_bend], [300.0, 600.0])
	same([other.bound_height, other.physics.arc_bend], [200.0, 900.0])


func test_another_court_with_the_same_nodes_takes_the_snapshot():
	court.advance(1000)
	var first = court
	add_court()
	check(court.checksum() != first.checksum() and court.restore(first.snapshot()))
	first.advance(3000)
	court.advance(3000)
	same([court.checksum(), ball.position], [first.checksum(), first.get_balls()[0].position])


func test_bad_bytes_are_refused_by_their_cause_and_change_nothing():
	var good = court.snapshot()
	var flipped = good.duplicate()
	flipped[200] ^= 1
	court.add_child(Ball.new())
	court.advance(100)
	var checksum = court.checksum()
	for bytes in [PackedByteArray(), flipped, good.slice(0, 500)]:
		check(not court.restore(bytes))
		expect_logged("are damaged")
	check(not court.restore(good))
	expect_logged("another set of nodes")
	same(court.checksum(), checksum)


func test_a_restore_goes_back_to_the_resources_that_a_script_holds():
	var kind = CourtBallKind.new()
	ball.kind = kind
	var config = court.config
	var other = CourtConfig.new()
	other.paddle_speed = 100
	var start = court.snapshot()
	var checksums = []
	for _attempt in 2:
		kind.speed_scale += 0.5
		config.bound_height += 10
		court.advance(100)
		court.config = other
		court.advance(100)
		checksums.append(court.checksum())
		other.gravity = -1
		court.restore(start)
		other.gravity = 980
		same([court.config, ball.kind, other.paddle_speed], [config, kind, 100.0])
	same(checksums[1], checksums[0])


func test_draw_order_never_changes_who_is_who():
	var targets = [add_target(Vector2(0, -100)), add_target(Vector2(50, -200))]
	court.advance(200)
	var start = court.snapshot()
	var checksum = court.checksum()
	for node in [player, targets[0], ball]:
		node.move_to_front()
	same(court.checksum(), checksum)
	check(court.restore(start))
	same([court.get_paddle(Paddle.PLAYER), player.side, player.position.x], [player, 0, -300.0])
	same([Array(court.get_targets()), targets[0].position], [targets, Vector2(0, -100)])
