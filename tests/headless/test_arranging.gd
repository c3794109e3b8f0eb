extends "../support/suite.gd"
## Arranging toys in the game, by mouse, keys and gamepad.

var arranger


func _open(more = {}):
	var purchases = {"hoop": 1, "signpost": 1, "teapot": 1}
	var now = int(Time.get_unix_time_from_system())
	write_save(
		{"purchases": purchases, "lifetime_hits": 9000, "last_wish_due_at": now}.merged(more, true)
	)
	await add_game()
	court.running = false
	await _tap(KEY_T)
	arranger = game.get_node("%Arranging").arranger
	await frames()


func _key(keycode, is_down):
	var event = InputEventKey.new()
	event.keycode = keycode
	event.pressed = is_down
	send(event)
	await frames()


func _tap(keycode):
	await _key(keycode, true)
	await _key(keycode, false)


## It runs the frames itself, as a slow one could carry the toy right past a place.
func _carry_right_until(problem):
	var keys = arranger.get_node("Keys")
	keys.set_process(false)
	await _key(KEY_RIGHT, true)
	for _frame in 600:
		if arranger.held_problem != problem:
			keys._process(1.0 / 60.0)
	same(arranger.held_problem, problem)
	await _key(KEY_RIGHT, false)
	keys.set_process(true)
	await frames()


## Both points are in the window.
func _drag(from, to):
	var to_screen = get_viewport().get_final_transform()
	send(left_press(to_screen * from))
	var motion = InputEventMouseMotion.new()
	motion.position = to_screen * to
	motion.button_mask = MOUSE_BUTTON_MASK_LEFT
	send(motion)
	await frames()
	var release = left_press(to_screen * to)
	release.pressed = false
	send(release)
	await frames()


func _place_of(id):
	return shop.get_layout()[item(id)]


func _on_screen(id):
	return court.to_global(_place_of(id).position)


func _text(part):
	return arranger.get_node("%" + part).text


func test_the_mouse_moves_turns_and_puts_away_and_undo_takes_each_back():
	await _open()
	var layouts = [shop.get_layout()]
	await _drag(_on_screen("signpost"), court.to_global(Vector2(-150, -80)))
	near(_place_of("signpost").position.distance_to(Vector2(-150, -80)), 0.0, 1.5)
	layouts.append(shop.get_layout())
	await _drag(
		arranger.get_node("%Guide").get_handles()[1], _on_screen("signpost") + Vector2(50, -50)
	)
	near(_place_of("signpost").angle, 45.0, 1.0)
	layouts.append(shop.get_layout())
	await _drag(_on_screen("hoop"), arranger.tray.get_global_rect().get_center())
	layouts.append(shop.get_layout())
	var teapot = arranger.get_node("%Toys").get_child(2).get_global_rect().get_center()
	await _drag(teapot, court.to_global(Vector2(100, -100)))
	same(shop.get_layout().keys(), [item("signpost"), item("teapot")])
	while layouts:
		arranger.get_node("%Undo").pressed.emit()
		same(shop.get_layout(), layouts.pop_back())
	check(arranger.get_node("%Undo").disabled)


func test_a_bad_place_is_refused_visibly_and_the_toy_stays():
	await _open()
	var layout = shop.get_layout()
	var sounds = record(game.get_node("%Sounds").played)
	for case in [
		[_on_screen("signpost"), "Another toy"], [court.to_global(Vector2(300, -99)), "paddle"]
	]:
		await _drag(_on_screen("hoop"), case[0])
		check(
			case[1] in _text("About") and arranger.get_node("Guide/Cross").visible, _text("About")
		)
	arranger.select(item("teapot"))
	await _tap(KEY_ENTER)
	check("Every slot is full" in _text("About") and &"refusal" in sounds)
	same(shop.get_layout(), layout)
	check(not arranger.can_undo())


func test_keys_carry_a_toy_across_another_and_never_take_the_paddle():
	await _open({"auto_play": false})
	check(player.is_idle)
	await _tap(KEY_E)
	check(_place_of("signpost").angle > 0.0)
	await _carry_right_until("on_toy")
	check(arranger.held and _place_of("signpost").position.x < 0.0)
	await _carry_right_until("")
	check(_place_of("signpost").position.x > 0.0)
	for keycode in [KEY_UP, KEY_SPACE, KEY_Z, KEY_Z, KEY_TAB, KEY_ENTER]:
		await _tap(keycode)
	check(player.is_idle and _place_of("signpost").position.x < 0.0)
	same(shop.get_layout().keys(), [item("signpost")])
	await _tap(KEY_ESCAPE)
	check(not game.get_node("%Arranging").is_open() and not player.is_idle and not menu().visible)


func test_a_gamepad_does_it_all():
	await _open()
	await press_pad(JOY_BUTTON_B)
	await press_pad(JOY_BUTTON_RIGHT_SHOULDER)
	arranger = game.get_node("%Arranging").arranger
	var before = _place_of("hoop").position
	for button in [JOY_BUTTON_RIGHT_SHOULDER, JOY_BUTTON_DPAD_UP]:
		await press_pad(button)
	check(_place_of("hoop").position.y < before.y and "LB" in _text("Help"))
	await press_pad(JOY_BUTTON_A)
	check(item("hoop") not in shop.get_layout() and ball.state != Ball.OUT_HELD)
	for button in [JOY_BUTTON_Y, JOY_BUTTON_Y]:
		await press_pad(button)
	same(_place_of("hoop").position, before)


func test_the_forecast_answers_twice_and_undo_brings_back_the_same_figures():
	await _open()
	var panel = arranger.get_node("%Forecast")
	await until(func(): return panel.before.is_settled, 120.0)
	await until(func(): return saves.progression.idle_fp_per_minute > 0, 120.0)
	await seconds(0.5)
	var first = _text("Income")
	same(first, Numbers.whole(roundi(saves.progression.idle_fp_per_minute)))
	arranger.put_away()
	await until(func(): return panel.after.report)
	check(not panel.after.is_settled)
	await until(func(): return panel.after.is_settled, 120.0)
	await seconds(0.5)
	check("(-" in _text("Income"), _text("Income"))
	arranger.undo()
	same(_text("Income"), first)


func test_a_click_on_a_toy_opens_it_and_the_menu_or_a_reset_closes_it():
	await _open()
	var arranging = game.get_node("%Arranging")
	game.get_menu().show()
	game.get_menu().hide()
	await frames(4)
	check(not arranging.is_open())
	ball.launch(Vector2(200, -20), Vector2(1, 0))
	await _drag(_on_screen("hoop"), _on_screen("hoop"))
	same(arranging.arranger.selected, item("hoop"))
	saves.reset_progress()
	await frames()
	await _tap(KEY_T)
	check(not arranging.is_open() and not hud("ToysButton").visible)


func test_a_chain_is_seen_and_heard_step_by_step():
	await _open()
	game.get_node("%Arranging").close()
	var pitches = []
	game.get_node("%Sounds").played.connect(func(_sound, pitch): pitches.append(pitch))
	ball.launch(Vector2(-150, -150), Vector2(300, 0))
	for _step in 2:
		court.advance(16)
		await frames(1)
	same(game.get_node("%Stage/Chains").get_child_count(), 1)
	check(pitches.size() == 2 and pitches[1] > pitches[0], str(pitches))


func test_escape_ends_a_drag_and_opening_the_tray_does_not_strand_a_held_ball():
	await _open()
	var layout = shop.get_layout()
	arranger.pick_up(item("hoop"), Vector2.ZERO)
	arranger.hold(Vector2(100, -100), 0.0)
	await _tap(KEY_ESCAPE)
	await _drag(court.to_global(Vector2(150, -60)), court.to_global(Vector2(160, -70)))
	same(shop.get_layout(), layout)
	await _tap(KEY_ESCAPE)
	await _key(KEY_G, true)
	same(ball.state, Ball.OUT_HELD)
	await _tap(KEY_T)
	await _key(KEY_G, false)
	check(ball.state != Ball.OUT_HELD)


func test_a_move_redraws_the_toy_and_not_the_rest_of_the_court():
	await _open({"purchases": fixture("everything_bought.json").purchases})
	var figures = (court.get_paddles() + court.get_balls()).map(
		func(each): return each.get_node("Art")
	)
	var drawings = figures + game.get_node("Stage/Keepsakes").get_children()
	drawings.append(game.get_node("Stage/Markings"))
	var draws = drawings.map(func(art): return record(art.draw))
	check(shop.place(arranger.selected, Vector2(0, -260)))
	await frames()
	same(draws.filter(func(heard): return heard), [])
	shop.balls_in_play = 1
	await frames()
	check(draws[0])
