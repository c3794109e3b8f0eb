extends "../support/suite.gd"


func before():
	add_court()


func test_hits_earn_one_by_hand_and_half_on_auto_play():
	add_saves()
	var balances = record(saves.friendship_changed)
	var records = record(saves.record_set)
	hit()
	player.is_idle = true
	for _hit in 4:
		hit()
	same([balances, records], [[1, 2, 3], [1, 2, 3, 4, 5]])


func test_the_half_and_the_mode_survive_a_restart():
	add_saves()
	player.is_idle = true
	hit()
	saves.free()
	add_court()
	add_saves()
	check(player.is_idle)
	hit()
	same(saves.progression.soul_balance, 1)


func test_the_welcome_reaches_a_parent_after_the_reward_is_on_disk():
	write_save(away_for(3600))
	add_saves()
	same(read_save().soul_balance, 605.0)
	near(read_save().last_quit_at, Time.get_unix_time_from_system(), 30.0)
	var welcomes = record(saves.welcome_back)
	await frames()
	same(welcomes, [600])


func test_progression_round_trips_through_a_dictionary():
	var data = ProgressionData.new()
	data.last_quit_at = 1798200000
	data.idle_fp_per_minute = 19.5
	data.soul_balance = 9007199254740993
	var copy = ProgressionData.new()
	copy.from_dict(data.to_dict())
	same([copy.last_quit_at, copy.idle_fp_per_minute], [1798200000, 19.5])
	same(copy.soul_balance, 9007199254740993)
	same(copy.from_dict({"soul_balance": "many"}), null)
	expect_logged("soul_balance must be")


func test_the_idle_rate_is_sampled():
	add_saves()
	player.is_idle = true
	court.advance(36000)
	near(saves.progression.idle_fp_per_minute, saves.progression.soul_balance / 10.0, 0.1)


func test_it_saves_after_thirty_seconds_and_on_a_close_request():
	add_saves()
	hit()
	saves.clock_offset = 31
	await until(func(): return read_save().soul_balance == 1)
	hit()
	saves.notification(NOTIFICATION_WM_CLOSE_REQUEST)
	same(read_save().soul_balance, 2.0)


func test_a_sleep_with_the_game_open_pays_once():
	write_save(away_for(0))
	add_saves()
	var welcomes = record(saves.welcome_back)
	court.running = true
	await frames()
	saves.clock_offset = 7203
	await frames(5)
	same(welcomes, [1200])


func test_a_pause_earns_nothing_while_awake_and_pays_for_a_sleep():
	write_save(away_for(0))
	add_saves()
	saves.progression.idle_fp_per_minute = 10.0
	court.running = true
	get_tree().paused = true
	for _step in 20:
		saves.clock_offset += 50
		await frames()
	same(saves.progression.soul_balance, 5)
	saves.clock_offset += 7200
	await frames()
	get_tree().paused = false
	await frames()
	near(saves.progression.soul_balance, 1205, 1)


func test_a_short_stall_is_played_on_auto_play_and_dropped_by_hand():
	add_saves()
	court.running = true
	for is_idle in [true, false]:
		player.is_idle = is_idle
		var started = Time.get_ticks_msec()
		await frames()
		var ticks = court.tick_count
		saves.clock_offset += 40
		await frames()
		var seconds_played = (court.tick_count - ticks) / 60.0
		var seconds_passed = (Time.get_ticks_msec() - started) / 1000.0
		near(seconds_played, 40 if is_idle else 0, 1.0 + seconds_passed)


func test_a_failed_write_keeps_the_old_save_and_is_tried_again():
	add_saves()
	var problems = record(saves.save_problem)
	hit()
	DirAccess.make_dir_absolute(SAVE + ".tmp")
	check(not saves.save())
	expect_logged("Could not save")
	same([read_save().soul_balance, problems], [0.0, [saves.problem]])
	DirAccess.remove_absolute(SAVE + ".tmp")
	saves.clock_offset = 31
	await until(func(): return saves.problem == "")
	same(read_save().soul_balance, 1.0)


func test_import_and_reset_keep_what_they_replace():
	add_saves()
	hit()
	check(saves.export_save("user://copy.json"))
	hit()
	check(saves.import_save("user://copy.json"))
	same([read_save().soul_balance, read_save(SAVE + ".before-import-1").soul_balance], [1.0, 2.0])
	check(saves.reset_progress())
	same([read_save().soul_balance, read_save(SAVE + ".before-reset-1").soul_balance], [0.0, 1.0])


func test_a_bad_import_changes_nothing():
	add_saves()
	hit()
	write_text("user://other.json", '{"name": "not a save"}')
	check(not saves.import_save("user://other.json"))
	expect_logged("was not imported")
	same(saves.progression.soul_balance, 1)


func test_a_scene_that_replaces_another_takes_over_its_save():
	add_saves()
	hit()
	saves.queue_free()
	add_court()
	add_saves()
	hit()
	check(saves.save())
	await frames()
	same(read_save().soul_balance, 2.0)


func test_a_court_assigned_late_still_gets_the_saved_mode():
	write_save({"auto_play": true})
	saves = SaveManager.new()
	add_child(saves)
	saves.court = court
	DirAccess.remove_absolute(SAVE)
	check(saves.save())
	await frames()
	check(player.is_idle and read_save().auto_play)


func test_another_save_path_starts_with_no_rally():
	add_saves()
	hit()
	saves.save_path = "user://slot_2.json"
	hit()
	same([saves.progression.best_volley, read_save().soul_balance], [1, 1.0])


func test_a_handler_can_stop_a_catch_up():
	add_saves()
	court.running = true
	player.is_idle = true
	court.paddle_hit.connect(func(_paddle, _ball): court.running = court.volley_count < 3)
	await frames()
	saves.clock_offset = 50
	await frames()
	same(court.volley_count, 3)


func test_an_import_or_a_reset_that_cannot_be_written_changes_nothing_and_says_so():
	add_saves()
	saves.export_save("user://copy.json")
	hit()
	saves.save()
	DirAccess.make_dir_absolute(SAVE + ".tmp")
	same([saves.import_save("user://copy.json"), saves.reset_progress()], [false, false])
	expect_logged("Nothing was changed")
	same(
		[saves.progression.soul_balance, read_save().soul_balance, court.volley_count], [1, 1.0, 1]
	)
	DirAccess.remove_absolute(SAVE + ".tmp")
