extends "../support/suite.gd"
## A handler may free anything. An abort would end the whole run.

var _scene
var _target


func _add_scene():
	write_save({"soul_balance": 50, "idle_fp_per_minute": 10})
	add_court()
	_target = add_target(Vector2(0, -150))
	_target.radius = 100
	court.abilities = [CourtAbility.new()]
	court.abilities[0].sparks = 1
	court.add_child(Ball.new())
	court.config = CourtConfig.new()
	add_saves()
	saves.keeps_replays = true
	shop = CourtShop.new()
	shop.save_manager = saves
	var extra_ball = CourtShopItem.new()
	extra_ball.id = "ball"
	extra_ball.prices = [1]
	extra_ball.extra_balls = 1
	extra_ball.ball_kind = CourtBallKind.new()
	shop.items = [extra_ball]
	var feat = CourtFeat.new()
	feat.id = "hit"
	shop.feats = [feat]
	for id in ["first", "second", "third"]:
		var friend = CourtFriend.new()
		friend.id = id
		friend.flaw = CourtFriend.SLOW
		friend.flaw_chance = 0.1
		friend.level_volleys = [1]
		shop.friends.append(friend)
	_scene = Node.new()
	for node in [court, saves]:
		remove_child(node)
		_scene.add_child(node)
	_scene.add_child(shop)
	add_child(_scene)


func _steps():
	return [
		func(): player.is_idle = true,
		func(): ball.launch(Vector2(0, -280), Vector2(100, 0)),
		func(): ball.speed = 900,
		func(): shop.buy(shop.items[0]),
		func(): court.get_balls()[2].launch(player.position + Vector2(18, 0), Vector2(-600, 0)),
		func(): court.advance(1),
		func(): shop.choose_partner(shop.friends[1]),
		_turn_the_target_off_and_on,
		func(): saves.import_save("user://nothing.json"),
		func(): saves.reset_progress(),
		func(): saves.progression.idle_fp_per_minute = 10,
		func(): saves.clock_offset += 7200,
		func(): player.is_idle = true,
		func(): saves.clock_offset += 59,
		func(): court.advance(20000),
	]


## The first wish is impossible, so the shop makes another.
func _wish_steps():
	var answer = {"venue": "", "ball": "", "partner": "", "layout": {}}
	var wish = {"goal": "rally", "best": 0, "made_at": 0, "answer": answer, "needs_ball": false}
	var wishes = [
		wish.merged({"number": 1, "amount": 1e6}), wish.merged({"number": 2, "amount": 1})
	]
	var toy = make_item("toy")
	toy.prices = []
	toy.is_toy = true
	toy.targets = [CourtTargetSpot.new()]
	toy.targets[0].bonus_hits = 50
	toy.home_position = Vector2(0, -480)
	return [
		func(): court.config.toy_slots = 1,
		func(): shop.items.append(toy),
		func(): shop.max_wishes = 2,
		func(): saves.progression.from_dict({"wishes_waiting": wishes}),
		hit,
		func(): await until(func(): return not is_instance_valid(_scene), 60.0),
	]


func _turn_the_target_off_and_on():
	for is_active in [false, true]:
		if is_instance_valid(_scene):
			_target.active = is_active
			shop.balls_in_play = 3


func test_a_handler_of_the_mode_may_free_the_court():
	add_court()
	player.idle_mode_changed.connect(func(_is_idle): court.free())
	player.toggle_auto_play()
	same(court.get_parent(), null)
	await frames()
	check(not is_instance_valid(court) and not is_instance_valid(player))


func test_a_handler_of_any_signal_may_free_the_whole_scene():
	var sources = {
		"Court": "court",
		"Ball": "ball",
		"Paddle": "partner",
		"CourtTarget": "_target",
		"SaveManager": "saves",
		"CourtShop": "shop",
	}
	for type in sources:
		for each in ClassDB.class_get_signal_list(type, true):
			_add_scene()
			court.running = true
			var free_scene = func(..._arguments): _scene.free()
			var steps = _wish_steps() if each.name.begins_with("wish") else _steps()
			var source = "player" if each.name == "idle_mode_changed" else sources[type]
			get(source).connect(each.name, free_scene, CONNECT_ONE_SHOT)
			for step in steps:
				if is_instance_valid(_scene):
					await step.call()
					await frames()
					await until(
						func(): return not is_instance_valid(_scene) or saves.absences_waiting == 0
					)
			check(not is_instance_valid(_scene), "%s never came" % each.name)
			if logged:
				expect_logged("was not imported")


func test_a_handler_of_saved_may_free_the_scene_that_saves_again_as_it_leaves():
	_add_scene()
	saves.saved.connect(_scene.free)
	saves.save_in_background()
	await until(func(): return not is_instance_valid(_scene))


func test_no_signal_is_sent_inside_its_own_handler():
	_add_scene()
	await frames()
	var causes = {
		saves.saved: saves.save,
		saves.loaded: saves.reset_progress,
		saves.save_problem: saves.import_save.bind("user://nothing.json"),
		saves.friendship_changed: saves.award.bind(1),
		player.idle_mode_changed: player.toggle_auto_play,
		court.paddle_hit: hit,
		court.rally_ended: miss,
		shop.changed: func(): shop.balls_in_play = 3 - shop.balls_in_play,
	}
	court.add_child(Ball.new())
	for source in causes:
		var seen = {"depth": 0, "deepest": 0, "count": 0}
		var handler = func(..._arguments):
			seen.depth += 1
			seen.count += 1
			seen.deepest = maxi(seen.deepest, seen.depth)
			if seen.count < 10:
				causes[source].call()
			seen.depth -= 1
		source.connect(handler)
		causes[source].call()
		await frames(5)
		source.disconnect(handler)
		same([source.get_name(), seen.deepest, mini(seen.count, 10)], [source.get_name(), 1, 10])
	expect_logged("was not imported")


func test_ticks_that_a_handler_of_tick_started_plays_are_not_announced():
	add_court()
	var ticks = record(court.tick_started)
	court.tick_started.connect(court.advance.bind(2).unbind(1))
	court.advance(2)
	same([ticks, court.tick_count], [[0, 3], 6])
