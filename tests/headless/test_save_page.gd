extends "../support/suite.gd"
## A save that changes under the game, and the copies that the Save page brings back.

const THEIRS = '{"soul_balance": 5000, "custom": {"hat": "red"}}'


func before():
	get_window().size = DesktopWindow.DEFAULT_SIZE


func _start():
	write_save({"soul_balance": 70})
	await add_game()
	court.running = false


func _cause_conflict(text):
	write_text(SAVE, text)
	var problems = record(saves.save_problem)
	for _save in 3:
		check(saves.save())
	expect_logged("changed by another computer")
	same(
		[problems.size(), saves.has_conflict, FileAccess.get_file_as_string(SAVE)], [1, true, text]
	)


func _kept():
	var kept = saves.get_copies().filter(func(copy): return copy.reason != "backup")
	return kept.map(func(copy): return [copy.reason, copy.balance])


func _card(title):
	var cards = menu("Copies").get_children()
	return cards.filter(func(card): return card.visible and card.get_node("%Title").text == title)[0]


func test_the_player_is_told_sees_both_games_and_picks_one():
	for keeps_mine in [true, false]:
		await _start()
		_cause_conflict(THEIRS)
		same(_kept()[0], ["unsettled", 70])
		hud("SeeSaves").pressed.emit()
		var cards = [menu("ThisGame"), menu("OtherGame")]
		check(cards[0].is_visible_in_tree() and "70 friendship" in cards[0].get_node("%Facts").text)
		check("5,000 friendship" in cards[1].get_node("%Facts").text)
		cards[0 if keeps_mine else 1].button.pressed.emit()
		same([saves.has_conflict, saves.problem, menu("Conflict").visible], [false, "", false])
		same(int(read_save().soul_balance), 70 if keeps_mine else 5000)
		same(saves.progression.custom.get("hat"), null if keeps_mine else "red")
		check(["conflict", 5000 if keeps_mine else 70] in _kept())
		game.free()


func test_a_half_synced_save_is_offered_once_it_is_whole():
	await _start()
	_cause_conflict(THEIRS.left(20))
	menu().open_page(Menu.Page.SAVE)
	check(menu("OtherGame").button.disabled and not saves.resolve_conflict(false))
	expect_logged("other save cannot be read")
	write_text(SAVE, THEIRS)
	saves.save()
	check(not menu("OtherGame").button.disabled)


func test_a_change_during_a_sleep_is_found_before_the_sleep_is_paid():
	await _start()
	saves.progression.idle_fp_per_minute = 60.0
	var welcomes = record(saves.welcome_back)
	write_text(SAVE, THEIRS)
	saves.clock_offset += 3600
	await frames()
	expect_logged("changed by another computer")
	same([saves.has_conflict, welcomes], [true, []])
	check(saves.resolve_conflict(true) and not saves.resolve_conflict(true))
	near(welcomes[0], 3600, 1)
	same([welcomes.size(), int(read_save().soul_balance)], [1, 70 + welcomes[0]])


func test_starting_over_is_undone_with_its_replays():
	await _start()
	player.is_idle = true
	court.advance(20_000)
	await frames()
	var before = [saves.progression.soul_balance, saves.get_best_replay(false).volleys]
	menu().open_page(Menu.Page.SAVE)
	menu("ConfirmReset").pressed.emit()
	same([saves.progression.soul_balance, saves.get_best_replay(false)], [0, null])
	var card = _card("Before starting over")
	check(Dates.day(card.save.time) in card.get_node("%Facts").text)
	card.button.pressed.emit()
	same([saves.progression.soul_balance, saves.get_best_replay(false).volleys], before)
	same(_card("Before an import or a restore").save.balance, 0)


func test_settings_are_saved_when_the_save_cannot_be():
	write_save({"version": 2})
	await add_game()
	expect_logged("newer version")
	settings().change(&"volume", 0.25)
	game.free()
	same(read_save(Settings.PATH).volume, 0.25)
