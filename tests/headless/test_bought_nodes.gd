extends "../support/suite.gd"
## The paddles, targets and kinds of ball that a shop brings, in a scene that is not the game's.


func before():
	write_save({"soul_balance": 100})
	add_court()
	add_saves()
	shop = CourtShop.new()
	shop.save_manager = saves
	shop.items = ["ball", "gold", "home", "fair"].map(make_item)
	item("ball").extra_balls = 1
	item("gold").ball_kind = CourtBallKind.new()
	item("gold").ball_kind.worth = 3
	item("home").prices = []
	for id in ["home", "fair"]:
		item(id).venue = CourtConfig.new()
	item("fair").targets = [-100, -200].map(_make_spot)
	shop.friends = ["a", "b", "c"].map(_make_friend)
	add_child(shop)


func _make_spot(x):
	var spot = CourtTargetSpot.new()
	spot.position = Vector2(x, -150)
	spot.for_hand = true
	return spot


func _make_friend(id):
	var friend = CourtFriend.new()
	friend.id = id
	friend.level_volleys = [2]
	friend.height_scale = 0.5 if id == "c" else 1.0
	return friend


func _names():
	return court.get_paddles().map(func(paddle): return paddle.friend.id if paddle.friend else "")


func test_a_ball_brings_two_paddles_that_leave_with_it():
	same([_names(), shop.get_friends_met().size()], [["", "a"], 1])
	shop.buy(item("ball"))
	var last = court.get_paddles()[3]
	same([_names(), last.row, last.side], [["", "a", "b", "c"], 1, Paddle.PARTNER])
	same(
		[last.size, last.own_ball, player.own_ball], [Vector2(14.4, 45), court.get_balls()[1], ball]
	)
	near(last.position.x, 320.7, 0.01)
	court.get_balls()[1].store()
	same([_names(), last.is_inside_tree()], [["", "a"], false])


func test_a_script_is_told_who_a_ball_brings_where_it_is_racked_and_who_saved_it():
	same(Array(shop.get_friends_brought(item("ball"))), [shop.friends[1], shop.friends[2]])
	shop.buy(item("ball"))
	same([shop.get_friends_brought(item("ball")).size(), court.get_rack_slots().size()], [0, 0])
	var bought = court.get_balls()[1]
	var heard = []
	court.ball_saved.connect(func(...arguments): heard.append(arguments))
	bought.launch(player.position + Vector2(40, 0), Vector2(-600, 0))
	court.advance(10)
	hit()
	same(heard, [[player, court.get_paddles()[2], bought]])
	court.config.rack_area = Rect2(0, 0, 100, 20)
	bought.store()
	same(Array(court.get_rack_slots()), [Vector2(25, 10), bought.position])


func test_a_chosen_partner_is_announced_and_saved():
	check(not shop.choose_partner(shop.friends[2]))
	shop.buy(item("ball"))
	var changes = record(partner.friend_changed)
	check(shop.choose_partner(shop.friends[2]))
	same([_names(), changes.size(), shop.get_partner().id], [["", "c", "b", "a"], 1, "c"])
	await until(func(): return read_save().get("chosen_friend") == "c", 5.0)


func test_a_friend_that_a_script_frees_comes_back():
	shop.buy(item("ball"))
	court.get_paddles()[2].free()
	court.advance(1)
	same(_names(), ["", "a", "b", "c"])


func test_a_handler_may_edit_free_or_call_back_a_node_as_it_comes_or_goes():
	court.child_entered_tree.connect(func(node): node.set("radius", 40.0))
	shop.buy(item("fair"))
	same(court.get_targets().size(), 2)
	shop.buy(item("ball"))
	court.child_exiting_tree.connect(func(_node): shop.balls_in_play = 2, CONNECT_ONE_SHOT)
	shop.balls_in_play = 1
	same(_names(), ["", "a", "b", "c"])
	check(court.get_paddles().all(func(paddle): return paddle.get_parent() == court))
	court.child_order_changed.connect(court.get_paddles()[2].queue_free, CONNECT_ONE_SHOT)
	shop.balls_in_play = 1
	same(_names(), ["", "a"])


func test_a_rally_reports_its_marks_its_pay_and_the_levels_that_it_raised():
	court.config.mark_bonus = 1.0
	var marks = record(court.mark_reached)
	var levels = []
	shop.friend_leveled.connect(func(friend, level): levels.append([friend.id, level]))
	for _hit in 11:
		hit()
	same([marks, court.marks_reached, court.mark_multiplier, Court.get_mark(2)], [[1], 1, 2.0, 25])
	miss()
	same([court.rally_friendship, court.last_rally_friendship, levels], [0.0, 13.0, [["a", 2]]])
	same([shop.get_friend_volleys(shop.friends[0]), saves.progression.today_best_volley], [11, 11])
	saves.clock_offset = 24 * 3600
	await frames()
	same([saves.progression.today_best_volley, saves.progression.best_volley], [0, 11])


func test_a_venues_targets_join_the_hosts_and_take_turns():
	var own = add_target(Vector2(0, -400))
	shop.buy(item("fair"))
	var targets = court.get_targets()
	same([targets.size(), targets[0], targets[2].position], [3, own, Vector2(-200, -150)])
	var turns = record(targets[2].lit_changed)
	var start = court.snapshot()
	hit()
	court.advance(20)
	same([turns, targets[1].lit, saves.progression.soul_balance], [[true], false, 92])
	court.restore(start)
	same(turns, [true, false])
	shop.choose_venue(item("home"))
	same(Array(court.get_targets()), [own])


func test_a_kind_that_is_bought_is_the_balls_own_resource_and_outlasts_a_new_config():
	var changes = record(ball.kind_changed)
	for id in ["gold", "fair", "ball"]:
		shop.buy(item(id))
	same(
		court.get_balls().map(func(each): return each.kind),
		[item("gold").ball_kind, item("gold").ball_kind]
	)
	same([changes.size(), shop.get_ball()], [1, item("gold")])
	hit()
	same(saves.progression.soul_balance, 73)
	saves.reset_progress()
	same([ball.kind, changes.size()], [null, 2])


func test_a_row_can_say_what_changes_how_long_it_takes_and_what_it_would_earn():
	item("ball").effects = {"paddle_height": 10}
	item("ball").multipliers = {"idle_share": 2}
	item("ball").prices = [160]
	saves.progression.idle_fp_per_minute = 30
	same(shop.get_changes(item("ball")), {"paddle_height": [90.0, 100.0], "idle_share": [0.5, 1.0]})
	same([shop.get_wait(item("ball")), shop.get_wait(item("home"))], [120.0, INF])
	var preview = shop.start_preview(item("gold"), 600).get_report()
	same(saves.progression.soul_balance, 100)
	shop.buy(item("gold"))
	same(preview, court.rally_report(600))


func test_a_faulty_friend_is_named_and_left_out():
	shop.friends[0].spread = 2
	shop.buy(item("gold"))
	expect_logged('friend "a" is left out: spread must be')
	same(_names(), ["", "b"])
