extends "../support/suite.gd"
## A host's own rewards and fields.


func _restart():
	saves.free()
	add_saves()


func _values():
	var typed: Array[Vector2i] = [Vector2i(1, 2)]
	return {
		"spawn": Vector2(1, 2.1),
		"far": INF,
		"count": 9007199254740993,
		"ratio": [1.0, 0.1 + 0.2],
		"name": &"kit",
		"typed": typed,
		"by_number": {1: Color.RED, Vector2i.ONE: null},
		"bytes": PackedByteArray([1, 2]),
		"look_alike": {"$godot": "AgAAAAUAAAA="},
	}


func test_an_award_pays_at_once_and_a_bad_one_is_refused():
	add_saves()
	var balances = record(saves.friendship_changed)
	for amount in [5, 0.5, 0.5, -1]:
		saves.award(amount)
	expect_logged("amount must be")
	same(balances, [5, 6])


func test_a_game_with_no_court_earns_a_rate_from_idle_income_and_is_paid_for_time_away():
	add_saves()
	saves.award(1000)
	saves.award(10, true)
	Engine.time_scale = 20.0
	await until(func(): return saves.progression.idle_fp_per_minute > 0.0)
	Engine.time_scale = 1.0
	var rate = saves.progression.idle_fp_per_minute
	check(rate > 30.0 and rate <= 60.0, "10 in about 10 s gave %s" % rate)
	var welcomes = record(saves.welcome_back)
	saves.max_offline_seconds = 120
	saves.clock_offset = 7200
	await frames()
	same(welcomes, [int(120 * rate / 60.0)])


func test_the_cap_on_time_away_counts_at_launch():
	write_save(away_for(100000))
	saves = SaveManager.new()
	saves.max_offline_seconds = 86400
	add_child(saves)
	same(saves.progression.soul_balance, 5 + 14400)


func test_custom_values_come_back_with_the_same_types():
	add_saves()
	saves.progression.custom.merge(_values())
	_restart()
	same(var_to_bytes(saves.progression.custom), var_to_bytes(_values()))
	same(read_save().custom.ratio[0], 1.0)
	saves.export_save("user://copy.json")
	saves.reset_progress()
	same(saves.progression.custom, {})
	saves.import_save("user://copy.json")
	same(saves.progression.custom, _values())
	saves.progression.custom.clear()
	_restart()
	same(saves.progression.custom, {})


func test_extra_fields_come_back_with_the_same_types():
	add_saves()
	saves.progression.from_dict(_values().merged({&"purchases": {&"a": 1}}))
	_restart()
	var fields = saves.progression.to_dict()
	for key in _values():
		same(var_to_bytes(fields[key]), var_to_bytes(_values()[key]))
	same(fields.purchases, {"a": 1})


func test_what_cannot_be_saved_is_named_and_the_rest_is_saved():
	add_saves()
	saves.progression.custom = {"kept": 1}
	saves.save()
	var ring = []
	ring.append(ring)
	var cases = {
		"custom[pets][0] holds an Object": {"pets": [self]},
		"nested too deeply": {"ring": ring},
		"limit of 1 MiB": {"novel": "x".repeat(1 << 20)},
	}
	for cause in cases:
		saves.progression.custom = cases[cause]
		saves.award(1)
		check(not saves.save() and cause in saves.problem)
		expect_logged(cause)
	same([read_save().soul_balance, read_save().custom], [3.0, {"kept": 1.0}])
	same(saves.progression.from_dict({"on_hit": hit}), null)
	expect_logged("on_hit holds")
	saves.progression.custom = {}
	ring.clear()


func test_a_file_cannot_bring_an_object_and_what_it_held_is_not_lost():
	var tagged = {"$godot": Marshalls.variant_to_base64(Resource.new(), true)}
	write_save({"custom": {"gift": tagged}})
	add_saves()
	for message in ["p_allow_objects", "decode Variant", "could not be read"]:
		expect_logged(message)
	same(saves.progression.custom, {"gift": tagged})
	_restart()
	same(saves.progression.custom, {"gift": tagged})


func test_a_background_save_holds_a_large_custom_as_it_was_when_asked():
	add_saves()
	var spots = range(20_000).map(func(number): return Vector2(number, 1))
	saves.progression.custom = {"spots": spots.duplicate(), "gold": 1}
	var writes = record(saves.saved)
	saves.save_in_background()
	saves.progression.custom.gold = 2
	await until(func(): return not writes.is_empty())
	same(read_save().custom.gold, 1.0)
	# Far past the values that are checked on the frame.
	saves.progression.custom.spots.append(self)
	saves.save_in_background()
	await until(func(): return saves.problem != "")
	expect_logged("custom[spots][20000] holds an Object")
	_restart()
	same(saves.progression.custom, {"spots": spots, "gold": 1})
