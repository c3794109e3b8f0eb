extends "../support/suite.gd"
## Time away as it is played, through a SaveManager with a plain court.


func _launch(length):
	if length > 0:
		write_save(away_for(length))
	add_court()
	add_saves()
	return record(saves.away_played)


func _quit():
	saves.free()
	court.free()


## A SaveManager starts to play an absence in its second frame, and counts it in a later one.
## So after this the absence is still waiting, however fast its thread is.
func _wait_for_start():
	await frames(2)
	same(saves.absences_waiting, 1)


func _wait():
	await until(func(): return saves.absences_waiting == 0)


func test_it_is_paid_at_once_and_reported_later_with_a_reports_keys():
	var played = _launch(100_000)
	same([saves.progression.soul_balance, saves.away_report], [4805, {}])
	await _wait()
	var report = saves.away_report
	same(played, [report])
	var plain = court.rally_report(28_800)
	for key in plain:
		same([key, typeof(report.get(key))], [key, typeof(plain[key])])
	near(report.hits, plain.hits, 0.03 * plain.hits)
	same([report.seconds_away, report.is_capped, report.soul_earned], [28_800, true, 4800])
	var progression = saves.progression
	same([progression.best_away_volley, progression.soul_balance], [report.longest, 4805])
	same([progression.best_volley, progression.lifetime_hits, court.tick_count], [0, 0, 0])
	same(saves.get_away_replay(), null)

	_quit()
	played = _launch(0)
	await frames(5)
	same([saves.away_report, played], [report, []])


func test_one_that_a_quit_cut_short_is_played_at_the_next_launch():
	_launch(28_800)
	await _wait_for_start()
	_quit()
	same(read_save().absences_waiting.size(), 1)
	var played = _launch(0)
	await _wait()
	same([played.size(), saves.get_away_reports().size()], [1, 1])
	same(saves.progression.soul_balance, 4805)


func test_a_sleep_during_it_is_played_after_it():
	var played = _launch(28_800)
	court.running = true
	court.waiting = true
	await _wait_for_start()
	saves.clock_offset = 600
	await until(func(): return played.size() == 2)
	same(played[0].seconds_away, 28_800)
	near(played[1].seconds_away, 600, 5)
	same([saves.get_away_reports(), saves.away_report], [[played[1], played[0]], played[1]])


func test_a_reset_or_an_import_leaves_it_with_the_old_game():
	write_text("user://other.json", '{"soul_balance": 9}')
	var changes = [
		func(): return saves.reset_progress(), func(): return saves.import_save("user://other.json")
	]
	for change in changes:
		var played = _launch(28_800)
		await _wait_for_start()
		check(change.call())
		await seconds(1.0)
		same([played, saves.away_report, saves.progression.best_away_volley], [[], {}, 0])
		_quit()
	same(read_save(SAVE + ".before-reset-1").absences_waiting.size(), 1)


func test_it_waits_for_a_court_and_plays_by_its_scripted_rule():
	var script = GDScript.new()
	script.source_code = "extends CourtPhysics\nfunc _arc_acceleration(_speed): return 9e5"
	script.reload()
	var hits = []
	for is_scripted in [false, false, true]:
		var absence = {"number": 1, "left_at": 5, "seed": 7, "soul_earned": 1}
		absence.merge({"seconds_gone": 7200, "seconds_away": 7200})
		write_save({"absences_waiting": [absence]})
		court = null
		add_saves()
		await frames(4)
		same(saves.absences_waiting, 1)
		add_court()
		if is_scripted:
			court.config.physics = script.new()
		court.rng_seed = 7
		saves.court = court
		await _wait()
		same(saves.away_report.histogram, court.rally_report(7200).histogram)
		hits.append(saves.away_report.hits)
		_quit()
	check(hits[0] == hits[1] and hits[1] != hits[2], str(hits))
