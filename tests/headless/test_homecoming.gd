extends "../support/suite.gd"
## The game's account of an absence, and its replays.


func _come_home(length, file = "save_v1_friends.json"):
	write_save(fixture(file).merged(away_for(length, 600.0), true))
	await add_game()
	await until(func(): return saves.absences_waiting == 0)


func _account(part):
	return menu("Pages").get_node("Away/Page").get_node("%" + part)


func _replay():
	return game.get_node_or_null("Replay")


func _watch_the_night():
	menu().open_page(Menu.Page.AWAY)
	_account("Watch").pressed.emit()
	await frames()


func test_the_welcome_is_one_line_and_a_click_on_it_opens_the_account():
	await _come_home(3 * 86_400)
	same([hud("Welcome").text, hud("NewPage").visible], ["Welcome back! +288K friendship", false])
	check(not menu().visible)
	hud("Welcome").gui_input.emit(left_press())
	var report = saves.away_report
	check(_account("Heading").is_visible_in_tree())
	same(_account("Heading").text, "Away for 3 days")
	check("limit of 8 hours" in _account("Cap").text)
	check(_account("Totals").text.begins_with("%d rallies" % report.rallies))
	check(str(report.longest) in _account("Highest").text)
	same(_account("Friends").get_child_count(), 3)
	same(_account("NewPages").get_child_count(), report.pages.size())
	check("full_night" in report.pages)


func test_a_purchase_in_the_first_frame_is_not_in_the_absence():
	write_save(fixture("save_v1_friends.json").merged(away_for(28_800, 600.0), true))
	game = load("res://main.tscn").instantiate()
	add_child(game)
	shop = game.get_node("%Shop")
	saves = shop.save_manager
	check(shop.buy(item("extra_ball")) and shop.buy(item("ridge")))
	await until(func(): return saves.absences_waiting == 0)
	same([saves.away_report.friends.size(), saves.get_away_replay().venue], [3, "meadow"])


func test_lengths_of_time_and_falls_are_put_into_words():
	var spans = [0, 1, 121, 3599, 10_800, 11_100, 86_460, 3 * 86_400 + 7300].map(Dates.span)
	same(spans.slice(0, 5), ["a moment", "1 second", "2 minutes", "59 minutes", "3 hours"])
	same(spans.slice(5), ["3 hours 5 minutes", "1 day", "3 days 2 hours"])
	var report = {"longest": 9, "dropped_side": 1, "dropped_by": "pip", "dropped_because": "flaw"}
	var pip = load("res://friends/pip.tres")
	same(AwayWords.fall(report, pip), "It fell when Pip lost it in the light.")
	check(AwayWords.fall(report.merged({"dropped_side": -1}, true), null).begins_with("Nobody"))


func test_a_replay_pays_nothing_while_the_real_game_plays_on():
	await _come_home(7200)
	player.is_idle = false
	await _watch_the_night()
	check(_replay().visible and not game.get_node("%Stage").visible and not menu().visible)
	var ticks = court.tick_count
	await until(func(): return court.tick_count > ticks)
	check(player.is_idle)

	court.running = false
	await until(func(): return saves.progression.to_dict().idle_studied != null)
	var before = [court.checksum(), saves.progression.to_dict()]
	for _press in 2:
		_replay().get_node("%Speed").pressed.emit()
	await until(func(): return not _replay().is_playing)
	same(_replay().seconds, saves.get_away_replay().duration)
	same([court.checksum(), saves.progression.to_dict()], before)

	var escape = InputEventAction.new()
	escape.action = "ui_cancel"
	escape.pressed = true
	send(escape)
	await frames()
	check(_replay() == null and game.get_node("%Stage").visible and menu().visible)
	check(not player.is_idle)


func test_the_small_window_or_a_welcome_ends_a_replay():
	await _come_home(7200)
	await _watch_the_night()
	hud("CompanionButton").pressed.emit()
	await frames()
	check(_replay() == null and game.get_node("%DesktopWindow").is_companion)
	hud("CompanionButton").pressed.emit()
	await _watch_the_night()
	saves.clock_offset = 600
	await frames(3)
	check(_replay() == null and hud("Welcome").is_visible_in_tree())


func test_pause_holds_the_replay_and_not_the_game():
	await _come_home(7200)
	await _watch_the_night()
	var pause = InputEventAction.new()
	pause.action = "pause"
	pause.pressed = true
	send(pause)
	var time = _replay().seconds
	await seconds(0.2)
	same([_replay().seconds, get_tree().paused], [time, false])


func test_a_replay_outlives_the_content_that_it_shows():
	await _come_home(600, "everything_bought.json")
	var replay = saves.get_away_replay()
	shop.feats = []
	shop.friends = []
	shop.items = [item("meadow")]
	menu().watch(replay, "Old")
	await frames(4)
	same(_replay().stage.court.config.bound_height, replay.get_config(court.config).bound_height)
	same(_replay().get_node("%Cast").get_child_count(), 8 + 4 + 6 + 5)


func test_the_best_by_hand_and_on_auto_play_are_kept_until_a_reset():
	await add_game()
	court.running = false
	for _hit in 4:
		hit()
	miss()
	player.is_idle = true
	court.advance(36_000)
	await frames()
	var auto_play = saves.get_best_replay(false).volleys
	await restart_game()
	same(
		[saves.get_best_replay(true).volleys, saves.get_best_replay(false).volleys], [4, auto_play]
	)
	menu().open_page(Menu.Page.RECORDS)
	same(menu("WatchManual").text, "4 by hand")
	saves.reset_progress()
	same([saves.get_best_replay(true), saves.get_best_replay(false)], [null, null])


func test_a_damaged_replay_is_reported_and_the_account_stays():
	await _come_home(7200)
	var report = saves.away_report
	game.free()
	write_text(SAVE + ".replay-away-1", "Idle Court replay\n")
	write_save(read_save().merged({"idle_fp_per_minute": 0}, true))
	await add_game()
	menu().open_page(Menu.Page.AWAY)
	await frames()
	saves.save()
	expect_logged("save.json.replay-away-1 cannot be shown: it is damaged")
	check(hud("Problem").visible and "replay" in hud("ProblemText").text)
	same([saves.away_report.climbs, _account("Watch").visible], [report.climbs, false])
