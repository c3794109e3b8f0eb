extends "../support/suite.gd"


func _open_on(text):
	write_text(SAVE, text)
	await add_game()


func _best():
	return hud("Bests").text.get_slice("\n", 0)


func _problem():
	return hud("ProblemText").text if hud("Problem").visible else ""


func test_the_labels_follow_the_court():
	await add_game()
	court.running = false
	check(not (hud("Auto").visible or hud("MaxSpeed").visible or hud("Welcome").visible))
	hit()
	hit()
	player.is_idle = true
	same([hud("Volleys").text, _best(), hud("Friendship").text], ["2", "new best 2", "2"])
	check(hud("Auto").visible and hud("MaxSpeed").visible)
	miss()
	player.is_idle = false
	same([hud("Volleys").text, _best()], ["0", "best 2"])
	check(not (hud("Auto").visible or hud("MaxSpeed").visible))


func test_a_load_in_the_middle_of_a_rally_keeps_the_count():
	await add_game()
	court.running = false
	hit()
	saves.progression.best_volley = 9
	saves.loaded.emit()
	same([hud("Volleys").text, _best()], ["1", "best 9"])


func test_the_welcome_is_one_line():
	await _open_on(JSON.stringify(away_for(3600)))
	check(hud("Welcome").visible)
	same([hud("Welcome").text, hud("Friendship").text], ["Welcome back! +600 friendship", "605"])


func test_a_bad_rate_or_a_clock_set_back_brings_no_welcome():
	for save in [away_for(3600, null), away_for(3600, -1), away_for(-3600)]:
		write_save(save)
		await add_game()
		same([hud("Welcome").visible, hud("Friendship").text, _problem()], [false, "5", ""])
		game.free()


func test_a_damaged_save_is_told_and_the_backup_loads():
	await _open_on('{"soul_balance": 77}')
	game.free()
	await _open_on('{"soul_bal')
	expect_logged("was damaged")
	saves.save()
	check("backup was loaded" in _problem())
	same(hud("Friendship").text, "77")
	same(FileAccess.get_file_as_string(SAVE + ".damaged-1"), '{"soul_bal')


func test_a_newer_save_is_told_and_never_overwritten():
	await _open_on('{"version": 2}')
	expect_logged("newer version")
	check("newer version" in _problem() and not saves.save() and not saves.export_save(SAVE))
	game.free()
	same(FileAccess.get_file_as_string(SAVE), '{"version": 2}')


func test_a_failed_write_is_shown_until_one_works():
	await add_game()
	DirAccess.make_dir_absolute(SAVE + ".tmp")
	saves.save()
	expect_logged("Could not save")
	check("Could not save" in _problem())
	DirAccess.remove_absolute(SAVE + ".tmp")
	saves.save()
	same(_problem(), "")


func test_a_failed_write_does_not_hide_that_the_save_was_damaged():
	DirAccess.make_dir_absolute(SAVE + ".tmp")
	await _open_on("{")
	check("this is a new game" in _problem() and "Could not save" in _problem())
	DirAccess.remove_absolute(SAVE + ".tmp")
	expect_logged("was damaged")
	expect_logged("was damaged")


func test_large_numbers_stay_short_and_round_down():
	var counts = [99999, 100000, 999999, 1239999, 12345678, 9223372036854775807]
	same(counts.map(Numbers.short), ["99,999", "100K", "999K", "1.23M", "12.3M", "9.22Qi"])


func test_the_game_keeps_playing_without_the_focus():
	await add_game()
	game.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_OUT)
	game.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	var ticks = court.tick_count
	await until(func(): return court.tick_count > ticks + 10)
	# The specification requires this setting, although the engine does not read it.
	same(ProjectSettings.get_setting("application/run/pause_on_focus_loss"), false)


func test_the_labels_rest_while_minimized_and_catch_up_after():
	await add_game()
	court.running = false
	var attention = game.get_node("%Attention")
	var labels = ["%Volleys", "%Friendship"].map(game.get_node("%Hud").get_node)
	attention._set_state(Attention.State.MINIMIZED)
	for count in 4:
		hit()
	same(labels.map(func(label): return label.text), ["0", "0"])
	attention._set_state(Attention.State.FOCUSED)
	same(labels.map(func(label): return label.text), ["4", str(saves.progression.soul_balance)])


func test_each_gain_shows_in_a_large_balance():
	await _open_on('{"soul_balance": 110000}')
	court.running = false
	hit()
	same(hud("Friendship").text, "110,001")


func test_a_best_on_auto_play_is_told():
	await _open_on('{"best_volley": 500, "best_manual_volley": 500, "auto_play": true}')
	court.running = false
	for _hit in 12:
		hit()
	miss()
	same([hud("FallNote").visible, hud("FallHeadline").text], [true, "Your best on auto-play!"])
