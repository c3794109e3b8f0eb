extends "../support/companion_suite.gd"


func _room():
	return DisplayServer.screen_get_usable_rect()


func _workspace():
	var output = []
	OS.execute("xprop", ["-id", str(window_id()), "_NET_WM_DESKTOP"], output)
	return int(output[0].get_slice("=", 1))


func test_it_widens_to_the_screen_and_keeps_its_corner():
	var corner = Settings.list_from(Rect2i(_room().end - Vector2i(1120, 160), Vector2i(1120, 160)))
	await _open({"ribbon_rect": corner})
	await come_back()
	check(window_rect().size.y <= 1080 / 6.0)
	for _press in 5:
		await key("Prior")
	same(window_rect().size, Vector2i(_room().size.x, 160))
	for title in ["Prior", "Next"]:
		for _press in 14:
			await key(title)
			same(window_rect().end, _room().end)
	check(window_rect().size.x < 1120 and window_rect().size.y <= 160)


func test_a_remembered_strip_keeps_its_screen_and_edge():
	var screen = {"rect": [0, 0, 1600, 900], "scale": 1.0}
	await _open({"strip_rect": [0, 0, 420, 252], "screens": {"strip_rect": screen}})
	same(window_rect(), Rect2i(_room().position, DesktopWindow.RIBBON_SIZE))
	game.free()
	await _open(fixture("ac7ecd8/settings.json").merged({"companion": true}, true), true)
	same([window_rect().size, window_rect().end.y], [DesktopWindow.RIBBON_SIZE, _room().end.y])


func test_the_handle_shows_the_climb_and_how_much_can_be_bought():
	write_save({"soul_balance": 20})
	await _open({})
	court.running = false
	var basket = game.get_node("%Hud").handle.get_node("%ShopButton")
	var badge = hud("Badge").get_global_rect().position + Vector2(42, 3)
	var ground = _color_at(badge)
	same(basket.text, "")
	saves.award(100)
	for _hit in 25 - court.volley_count:
		hit()
	same([basket.text, basket.theme_type_variation], ["4", &"LitHandleButton"])
	same(hud("Badge").get_node("Volleys").text, "25")
	await until(func(): return _color_at(badge) != ground)
	await click(basket)
	await until(func(): return menu().visible and not get_window().borderless)


func test_the_first_one_asks_whether_it_looks_right():
	for answer in ["Yes", "No"]:
		await _open({"hints_seen": []})
		await click(hud(answer))
		same(_heard(), [0, 0])
		await relaunch()
		same(game.get_node("%DesktopWindow").shape == DesktopWindow.Shape.BOX, answer == "No")
		check(answer == "No" or not hud("Question").visible)
		stop(_other.pid)
		game.free()
		await reset_window()


func test_a_gamepad_gives_either_answer():
	for button in [JOY_BUTTON_A, JOY_BUTTON_B]:
		await _open({"hints_seen": []})
		await come_back()
		await press_pad(button)
		same(
			[settings().companion_is_strip, hud("Question").visible],
			[button == JOY_BUTTON_A, false]
		)
		stop(_other.pid)
		game.free()
		await reset_window()


func test_the_companion_is_on_every_workspace_and_the_normal_window_is_not():
	await _open({})
	same(_workspace(), 0xFFFFFFFF)
	settings().change(&"companion", false)
	await until(func(): return _workspace() == 0)


func test_a_trackpad_resizes_it_and_shift_f10_opens_its_menu():
	await _open({})
	await come_back()
	var pan = InputEventPanGesture.new()
	pan.delta = Vector2(0, -2)
	pan.ctrl_pressed = true
	var pinch = InputEventMagnifyGesture.new()
	pinch.factor = 0.9
	for gesture in [pan, pinch]:
		var width = window_rect().size.x
		for _part in 2:
			send(gesture.duplicate())
		await frames(4)
		same(signi(window_rect().size.x - width), 1 if gesture == pan else -1)
	await key("shift+F10")
	check(game.get_node("%CompanionMenu").is_open())
