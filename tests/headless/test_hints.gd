extends "../support/suite.gd"
## A new player's first minutes, and the messages over the court.

var _hints


func _open(save = {}):
	write_save(save)
	await add_game()
	_hints = hud("Hint")
	# Only `_poll` moves the lessons on, so that none goes by unseen on a slow machine.
	check(not hud("HintTime").is_stopped())
	hud("HintTime").stop()


func _poll():
	hud("HintTime").timeout.emit()


func test_the_first_serve_waits_for_a_key_a_click_or_auto_play():
	begins_at_once = false
	for start in [
		func(): await press_pad(JOY_BUTTON_LEFT_STICK),
		func(): get_viewport().push_input(left_press(Vector2(480, 300)), true),
		func(): game.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_OUT),
	]:
		await _open()
		await seconds(0.3)
		check(court.tick_count == 0 and "to begin" in _hints.text)
		await start.call()
		await until(func(): return court.tick_count > 0)
		check("to begin" not in _hints.text)
		game.free()
	await _open({"lifetime_hits": 1})
	await until(func(): return court.tick_count > 0)


func test_no_lesson_is_used_up_before_the_first_serve_or_behind_the_menu():
	begins_at_once = false
	await _open()
	var motion = InputEventMouseMotion.new()
	motion.position = game.get_node("%Hud").get_court_area().get_center()
	motion.relative = Vector2(0, 900)
	get_viewport().push_input(motion, true)
	same(_hints.lesson, "steer")
	player.is_idle = true
	await frames()
	menu().show()
	for _poll_count in 100:
		_poll()
	same(_hints.lesson, "steer")


func test_ten_minutes_teach_each_word_once_and_one_at_a_time():
	await _open()
	court.running = false
	var taught = []
	for step in 1200:
		player.steer_to(ball.position.y)
		court.advance(30)
		if step == 600:
			check(["extra_ball", "ridge", "hoop", "signpost"].map(item).all(shop.grant))
			await until(shop.get_wishes, 300.0)
			await frames()
		if step > 600:
			court.get_paddle(Paddle.PARTNER).slipped.emit(ball, false)
		_poll()
		check("\n" not in _hints.text, _hints.text)
		if _hints.lesson and (taught.is_empty() or taught[-1] != _hints.lesson):
			taught.append(_hints.lesson)
			await frames()
			same(hud("Spotlight").visible, _hints.lesson not in ["grab", "chain"])
	same(taught.slice(0, 4), ["steer", "volley", "friendship", "mark"])
	check(taught.find("rack") > taught.find("shop"))
	taught.sort()
	var all = Array(Lessons.ORDER)
	all.sort()
	same(taught, all)
	await seconds(1.1)
	await restart_game()
	_poll()
	check(not hud("Hint").visible)


func test_a_veteran_on_a_new_computer_is_not_taught_the_basics():
	write_settings({"has_steered": true, "has_toggled": true})
	await _open(fixture("everything_bought.json"))
	for _step in 400:
		_poll()
	check(settings().hints_seen.has("rack") and not settings().hints_seen.any(Lessons.BASICS.has))


func test_a_gamepad_is_taught_its_own_buttons():
	await _open()
	await press_pad(JOY_BUTTON_LEFT_STICK)
	same(_hints.text, "The stick moves your paddle")


func test_no_two_messages_overlap_and_all_stay_over_the_court():
	for size in [DesktopWindow.DEFAULT_SIZE, DesktopWindow.MIN_SIZE]:
		await _open(fixture("everything_bought.json").merged(away_for(3600), true))
		court.running = false
		get_window().size = size
		settings().problem_found.emit("The settings could not be written. ".repeat(2))
		for note in ["Paused", "NewPage", "Grabbed"]:
			hud(note).show()
		hud("FallNote")._show("A new record!", 900)
		hud("Bubble").say(court.get_paddle(Paddle.PARTNER), "Room for one more?")
		await frames(6)
		var notes = hud("Lines").get_children().filter(func(note): return note.visible)
		check(notes.size() >= (8 if size == DesktopWindow.DEFAULT_SIZE else 4), notes)
		var rects = (notes + [hud("Header"), hud("Bar")]).map(
			func(each): return each.get_global_rect()
		)
		for rect in rects:
			same(rects.filter(rect.intersects), [rect])
		game.free()
