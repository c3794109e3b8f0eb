extends "../support/companion_suite.gd"
## What the ribbon and the box share.


func _choose(text):
	var popup = game.get_node("%CompanionMenu").popup
	await until(func(): return popup.visible)
	var index = range(popup.item_count).find_custom(
		func(at): return popup.get_item_text(at) == text
	)
	await seconds(0.5)
	for y in range(8, popup.size.y, 12):
		await xdotool(["mousemove", popup.position.x + 60, popup.position.y + y])
		if popup.get_focused_item() == index:
			break
	await xdotool(["click", 1])
	await seconds(0.5)


func test_the_ribbon_stands_on_the_edge_and_lets_light_and_clicks_through():
	await _open({})
	same(window_rect().size, DesktopWindow.RIBBON_SIZE)
	same(window_rect().end.y, DisplayServer.screen_get_usable_rect().end.y)
	check(_color_at(Vector2(8, 60)) == Color.WHITE and _color_at(_ground()) != Color.WHITE)
	for point in [Vector2(8, 60), _ground()]:
		await point_at(point)
		await xdotool(["click", 1])
		same(_heard(), [1, 0])
	await point_at(_heart())
	await xdotool(["click", 1])
	await key("x")
	same(_heard(), [0, 1])


func test_a_drag_leaves_auto_play_and_the_keyboard_alone():
	for has_compositor in [false, true]:
		await _open({}, has_compositor)
		var from = window_rect().position
		await drag(_heart() if has_compositor else Vector2(20, 150), Vector2i(-500, -400))
		await key("Up")
		same(window_rect().position, from + Vector2i(-500, -400))
		same([_heard(), player.is_idle, get_window().has_focus()], [[0, 1], true, false])
		stop(_other.pid)
		game.free()
		await reset_window()


func test_a_tap_is_a_click_and_the_keyboard_goes_back():
	await _open({}, false)
	var rect = window_rect()
	var point = rect.position + Vector2i(20, 120)
	await xdotool(["mousemove", point.x, point.y, "click", "--delay", 0, 1])
	await xdotool(["mousemove", point.x - 300, point.y - 300])
	await seconds(0.3)
	await key("x")
	same([window_rect(), _heard(), player.is_idle], [rect, [0, 1], true])


func test_switching_to_it_on_purpose_gives_it_the_keys():
	await _open({})
	await come_back()
	check(player.is_idle)
	await key("Up")
	same([_heard(), player.is_idle], [[0, 0], false])


func test_with_no_compositor_the_ribbon_is_the_box_until_one_comes_back():
	await _open({"companion_opacity": 0.0})
	check(_color_at(_ground()).get_luminance() < 0.9, "it can be seen at its faintest")
	stop(_compositor.pid)
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)
	await seconds(0.5)
	await point_at(Vector2(20, 150))
	await xdotool(["click", 1])
	same([_heard(), get_window().transparent], [[0, 0], false])
	start("xcompmgr")
	await until(func(): return get_window().size == DesktopWindow.RIBBON_SIZE)


func test_either_fades_under_the_pointer_and_comes_back_at_its_handle():
	await _open({"companion_fades": true})
	for is_ribbon in [true, false]:
		settings().change(&"companion_is_strip", is_ribbon)
		await xdotool(["mousemove", 0, 0])
		await seconds(0.8)
		var spot = _ground() if is_ribbon else Vector2(4, _ground().y)
		var solid = _color_at(spot)
		await point_at(Vector2(100, 60))
		await until(func(): return _color_at(spot).is_equal_approx(solid) == false)
		await seconds(0.4)
		near(_color_at(spot).r, lerpf(1.0, solid.r, SeeThrough.POINTED_OPACITY), 0.02)
		await point_at(game.get_node("%Hud").get_handle_rect().get_center())
		await until(func(): return _color_at(spot) == solid)


func test_either_is_resized_snaps_to_an_edge_and_is_remembered():
	await _open({})
	await drag(hud("ResizeButton").get_global_rect().get_center(), Vector2i(120, -20))
	same(window_rect().size, Vector2i(1000, 180))
	await drag(_heart(), Vector2i(10 - window_rect().position.x, -300))
	var strip = window_rect()
	same(strip.position.x, 0)
	settings().change(&"companion_is_strip", false)
	await seconds(0.6)
	var box = window_rect()
	await drag(Vector2(2, 2), Vector2i(-100, -50))
	same(window_rect(), box.grow_individual(100, 50, 0, 0))
	settings().change(&"companion_is_strip", true)
	await relaunch()
	same(window_rect(), strip)


func test_the_keys_and_the_gamepad_move_and_resize_it():
	await _open({})
	await come_back()
	var from = window_rect()
	await xdotool(["keydown", "shift+Left", "sleep", 0.1])
	await xdotool(["keyup", "shift+Left"])
	for lean in [-1.0, 0.0]:
		var event = InputEventJoypadMotion.new()
		event.axis = JOY_AXIS_RIGHT_Y
		event.axis_value = lean
		send(event)
		await seconds(0.3)
	var travel = window_rect().position - from.position
	check(travel.x < -20 and travel.y < -20 and player.is_idle, travel)
	await key("Prior")
	check(window_rect().size.x > from.size.x)
	await press_pad(JOY_BUTTON_LEFT_SHOULDER)
	near(window_rect().size.x, from.size.x, 1)


func test_the_right_click_menu_buys_and_opens_the_normal_window():
	write_save({"soul_balance": 25})
	await _open({})
	var offer = shop.items.filter(shop.can_buy)[0]
	var text = "Buy %s for %d" % [offer.title, shop.get_price(offer)]
	await point_at(_heart())
	await xdotool(["click", 3])
	await _choose(text)
	await key("x")
	same([shop.get_level(offer), _heard(), player.is_idle], [1, [0, 1], true])
	await click(hud("MoreButton"))
	await xdotool(["mousemove", 0, 0])
	check(game.get_node("%CompanionMenu").is_open())
	await until(func(): return not game.get_node("%CompanionMenu").is_open())
	await click(hud("MoreButton"))
	await _choose("Normal window")
	await until(func(): return get_window().has_focus() and not get_window().borderless)
