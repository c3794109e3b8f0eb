extends "../support/suite.gd"

const EXAMPLES = "res://addons/idle_court/example/abilities"

var _heard = []


func before():
	add_court()
	court.ability_started.connect(func(...all): _heard.append(["started"] + all))
	court.ability_ended.connect(func(...all): _heard.append(["ended"] + all))


func _make(fields):
	var ability = CourtAbility.new()
	for field in fields:
		ability.set(field, fields[field])
	return ability


func _taller():
	return _make({"multipliers": {"paddle_height": 2}})


func test_four_hours_of_each_example_earn_within_5_percent_of_its_report():
	var scene = load(EXAMPLES + ".tscn").instantiate()
	var courts = scene.find_children("*", "Court")
	same(courts.size(), 7)
	for each in courts:
		each.rng_seed = 1
		var report = each.rally_report(4 * 3600)
		each.rng_seed = 2
		var earned = [0.0]
		each.rally_ended.connect(func(_volleys): earned[0] += each.last_rally_friendship)
		var starts = record(each.ability_started)
		each.advance(4 * 3600 * 60)
		near(earned[0] / 240 / report.friendship_per_minute, 1.0, 0.05)
		check(starts.size() > 100 and not report.is_scripted, each.name)
	scene.free()


func test_the_signals_name_the_ability_its_holder_and_its_ball():
	var target = add_target(Vector2(0, -150))
	var abilities = range(3).map(func(_index): return _make({"trigger": CourtAbility.TARGET}))
	ball.kind = CourtBallKind.new()
	court.abilities = [abilities[0]]
	ball.kind.abilities = [abilities[1]]
	target.abilities = [abilities[2]]
	ball.launch(Vector2(-40, -150), Vector2(600, 0))
	court.advance(1)
	var holders = [court, ball, target]
	same(_heard, range(3).map(func(at): return ["started", abilities[at], holders[at], ball]))
	same(court.get_running_abilities().map(func(each): return each.holder), holders)
	near(court.get_running_abilities()[0].seconds_left, 1.0, 0.02)
	same(ball.chain, 1)
	_heard.clear()
	miss()
	same(_heard, range(3).map(func(at): return ["ended", abilities[at], holders[at], ball]))


func test_a_running_ability_shows_in_effective_config_and_never_in_config():
	var ability = _taller()
	var seen = []
	court.advance(1)
	var changes = record(court.config_changed)
	court.ability_started.connect(func(..._all): seen.append(court.effective_config.paddle_height))
	court.start_ability(ability)
	court.advance(30)
	court.start_ability(ability)
	court.advance(59)
	same([seen, player.size.y, court.config.paddle_height], [[180.0, 180.0], 180.0, 90.0])
	ability.multipliers = {"paddle_height": 3}
	court.start_ability(ability)
	same(player.size.y, 270.0)
	court.advance(60)
	same([court.effective_config.paddle_height, changes.size()], [90.0, 3])
	same(_heard[-1], ["ended", ability, court, null])
	check(court.rally_report(60).is_scripted)


func test_renaming_a_running_ability_changes_nothing_and_a_typo_in_a_started_one_is_named():
	court.abilities = [_taller()]
	hit()
	var checksum = court.checksum()
	court.abilities[0].resource_name = "Renamed"
	court.config.ball_color = Color.RED
	same(court.checksum(), checksum)
	court.start_ability(_make({"effects": {"padle_height": 5}}))
	court.advance(1)
	expect_logged("padle_height is not a number in CourtConfig")


func test_the_manuals_script_tints_a_ball_while_an_ability_runs():
	var page = FileAccess.get_file_as_string(in_repo("docs/abilities.md"))
	var script = GDScript.new()
	script.source_code = page.get_slice("```gdscript", 1).get_slice("```", 0)
	script.reload()
	court.set_script(script)
	court._ready()
	court.start_ability(_taller())
	same(ball.modulate, Color.GOLD)
	court.advance(60)
	same(ball.modulate, Color.WHITE)


func test_lists_and_dictionaries_can_be_edited_in_place():
	ball.kind = CourtBallKind.new()
	court.advance(1)
	var ability = CourtAbility.new()
	ball.kind.abilities.append(ability)
	court.advance(1)
	ability.effects["paddle_height"] = 10
	hit()
	same(player.size.y, 100.0)
	ball.kind.abilities.clear()
	court.advance(1)
	same([player.size.y, _heard[-1]], [90.0, ["ended", ability, ball, ball]])


func test_a_value_out_of_range_names_the_resource_and_the_field_and_changes_nothing():
	var ability = load(EXAMPLES + "/triple_pay.tres")
	var bad = {"trigger": 9, "every": 0, "chance": 2, "seconds": NAN, "speed_scale": 0, "pull": -1}
	bad.merge(
		{"turn": 999, "sparks": 9, "effects": {"gravity": INF}, "multipliers": {"gravity": 0}}
	)
	for field in bad:
		var good = ability.get(field)
		ability.set(field, bad[field])
		expect_logged("triple_pay.tres: " + field)
		same(ability.get(field), good)
	court.abilities = [ability]
	court.advance(1)
	ability.multipliers["friendship_per_hit"] = -1
	court.advance(1)
	expect_logged("triple_pay.tres: multipliers")
	same(ability.multipliers, {"friendship_per_hit": 3.0})
	for holder in [add_target(Vector2.ZERO), CourtTargetSpot.new()]:
		holder.angle = 81
		expect_logged(holder.get_class() + ": angle")
		same(holder.angle, 0.0)


func test_a_list_that_is_too_long_is_refused_and_a_misplaced_ability_gets_one_warning():
	var many = range(Court.MAX_ABILITIES + 1).map(func(_index): return _taller())
	court.abilities = many
	expect_logged("Court: abilities can hold at most 16")
	court.abilities.append_array(many)
	hit()
	expect_logged("abilities can hold at most 16")
	same(_heard, [])
	court.abilities = []
	var target = add_target(Vector2(0, -150))
	target.name = "Hoop"
	target.abilities = [_make({"resource_name": "Kick"})]
	court.advance(5)
	expect_logged("CourtAbility Kick, held by CourtTarget Hoop: it never starts")


func test_sparks_can_be_drawn_and_heard_and_are_no_balls():
	var target = add_target(Vector2(100, -150))
	target.radius = 90
	var hits = record(court.spark_hit)
	ball.launch(Vector2(0, -150), Vector2(300, 0))
	court.start_ability(_make({"sparks": 3}))
	ball.store()
	court.advance(20)
	var sparks = court.get_sparks()
	same([sparks.size(), sparks[0].ball, court.get_balls().size()], [3, ball, 1])
	near(sparks[0].position.distance_to(Vector2(0, -150)), 100, 0.1)
	same(hits, [target, target, target])
	court.advance(300)
	same([court.get_sparks(), court.volley_count], [[], 0])


func test_the_shop_gives_abilities_to_items_balls_friends_and_targets_and_takes_them_back():
	add_saves()
	shop = CourtShop.new()
	shop.items = ["charm", "odd", "fair"].map(make_item)
	shop.friends = [CourtFriend.new()]
	shop.friends[0].id = "pip"
	item("odd").ball_kind = CourtBallKind.new()
	item("fair").venue = CourtConfig.new()
	item("fair").targets = [CourtTargetSpot.new()]
	item("fair").targets[0].position = Vector2(0, -150)
	item("fair").targets[0].angle = 30
	var sources = [item("charm"), item("odd").ball_kind, shop.friends[0], item("fair").targets[0]]
	for index in sources.size():
		sources[index].abilities = [_make({"trigger": CourtAbility.TARGET, "seconds": 1 + index})]
	shop.save_manager = saves
	add_child(shop)
	saves.award(30)
	check(shop.items.all(shop.buy))
	var target = court.get_targets()[0]
	same([target.abilities, target.angle], [sources[3].abilities, 30.0])
	ball.launch(Vector2(-40, -150), Vector2(600, 0))
	court.advance(1)
	var holders = [item("charm"), ball, partner, target]
	same(
		_heard,
		range(4).map(func(at): return ["started", sources[at].abilities[0], holders[at], ball])
	)
	saves.progression.from_dict({})
	court.advance(1)
	same([ball.kind, court.get_running_abilities().size()], [null, 1])


func test_a_restore_undoes_edits_to_abilities_and_emits_only_that_they_changed():
	var ability = _taller()
	court.abilities = [ability]
	hit()
	var bytes = court.snapshot()
	var checksum = court.checksum()
	ability.multipliers = {"paddle_height": 3}
	ability.turn = 5
	court.abilities.append(_make({"sparks": 1}))
	court.advance(5)
	_heard.clear()
	var changes = record(court.running_abilities_changed)
	check(court.restore(bytes))
	same([court.abilities, ability.turn], [[ability], 0.0])
	same([court.checksum(), court.effective_config.paddle_height], [checksum, 180.0])
	same([_heard, changes, court.get_running_abilities()[0].ability], [[], [true], ability])


func test_another_court_takes_the_abilities_from_a_snapshot_by_value():
	var first = court
	ball.kind = load(EXAMPLES + "/swerve_ball.tres")
	add_target(Vector2(0, -150)).abilities = [load(EXAMPLES + "/aim.tres")]
	first.advance(100)
	first.start_ability(_make({"seconds": 60, "speed_scale": 0.5, "sparks": 2}))
	add_court()
	add_target(Vector2.ZERO)
	check(court.restore(first.snapshot()))
	same(court.get_running_abilities()[-1].ability.speed_scale, 0.5)
	for _second in 30:
		same(court.checksum(), first.checksum())
		first.advance(60)
		court.advance(60)


func test_a_handler_may_start_an_ability_or_free_its_holder():
	var target = add_target(Vector2(0, -150))
	target.abilities = [_make({"trigger": CourtAbility.TARGET})]
	var again = _taller()
	court.ability_started.connect(
		func(_ability, holder, _ball):
			if holder is CourtTarget:
				holder.free()
				court.start_ability(again)
	)
	ball.launch(Vector2(-40, -150), Vector2(600, 0))
	court.advance(2)
	same(court.get_running_abilities().map(func(each): return each.ability), [again])
	same(_heard.filter(func(each): return each[0] == "ended").size(), 1)


func test_the_game_draws_sparks_and_records_them():
	court.free()
	await add_game()
	court.abilities = [_make({"trigger": CourtAbility.TIMER, "every": 2, "sparks": 2})]
	player.is_idle = true
	await until(func(): return game.get_node("%Stage/Sparks").sparks.size() == 2)
	court.advance(36_000)
	await until(func(): return saves.get_best_replay(false) != null)
	var replay = saves.get_best_replay(false)
	check(range(int(replay.duration)).any(func(time): return replay.get_sparks(time).size() > 0))
