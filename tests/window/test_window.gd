extends "../support/window_suite.gd"


func _check_nothing_overlaps(root):
	var parts = root.find_children("*", "Label", true, false)
	parts += root.find_children("*", "Button", true, false)
	parts = parts.filter(func(part): return part.is_visible_in_tree() and part.size.x > 8)
	var view = get_viewport().get_visible_rect().grow(1.0)
	for part in parts:
		var rect = part.get_global_rect()
		check(rect.position.x >= view.position.x and rect.end.x <= view.end.x, part.get_path())
		for other in parts:
			# A caption is tucked into the empty descent of the figure above it.
			var overlaps = (
				other != part and rect.grow(-4).intersects(other.get_global_rect().grow(-4))
			)
			check(
				not overlaps, "%s overlaps %s in %s" % [part.name, other.name, window_rect().size]
			)


func test_the_size_and_place_are_remembered():
	await add_game()
	await resize(Vector2i(700, 500))
	await xdotool(["windowmove", window_id(), 610, 320])
	var left_at = window_rect()
	for _launch in 2:
		await relaunch()
		same(window_rect(), left_at)


func test_the_companion_is_small_on_top_dragged_anywhere_and_remembered():
	await add_game()
	var normal = window_rect()
	await key("m")
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)
	check(get_window().borderless and get_window().always_on_top)
	var from = window_rect().position
	await drag(Vector2(20, 150), Vector2i(-400, -300))
	same(window_rect().position, from + Vector2i(-400, -300))
	await relaunch()
	same(window_rect(), Rect2i(from + Vector2i(-400, -300), DesktopWindow.COMPANION_SIZE))
	await click(hud("CompanionButton"))
	await seconds(0.6)
	same(
		[window_rect(), get_window().borderless, get_window().always_on_top], [normal, false, false]
	)


func test_the_menu_borrows_the_normal_window_from_the_companion():
	await add_game()
	await key("m", "Escape")
	await until(func(): return get_window().size == DesktopWindow.DEFAULT_SIZE)
	await seconds(0.3)
	await click(hud("Auto"))
	check(not player.is_idle)
	await key("Escape")
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)


func test_a_maximized_window_comes_back_maximized_and_the_companion_is_still_small():
	await add_game()
	OS.execute("wmctrl", ["-ir", str(window_id()), "-b", "add,maximized_vert,maximized_horz"])
	await relaunch()
	same(get_window().mode, Window.MODE_MAXIMIZED)
	await key("m")
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)
	await key("m")
	await seconds(0.6)
	same(get_window().mode, Window.MODE_MAXIMIZED)


func test_f11_fills_the_screen_and_gives_it_back():
	await add_game()
	var normal = window_rect()
	await key("F11")
	await until(func(): return get_window().size == DisplayServer.screen_get_size())
	await relaunch()
	same(get_window().size, DisplayServer.screen_get_size())
	await key("m")
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)
	await key("m")
	await until(func(): return get_window().size == DisplayServer.screen_get_size())
	await key("F11")
	await seconds(0.6)
	same([window_rect(), get_window().borderless], [normal, false])


func test_the_menu_stands_clear_of_the_court_in_a_tall_window_and_a_wide_one():
	await add_game()
	await key("Escape")
	for size in [Vector2i(600, 1100), Vector2i(1800, 500)]:
		await resize(size)
		var area = game.get_node("%Hud").get_court_area()
		check(not area.grow(-1).intersects(menu().get_global_rect()) and area.size.x >= 480, size)


func test_the_window_follows_the_systems_scale():
	await add_game()
	await key("m")
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)
	var factor = get_window().content_scale_factor
	for scale in [2, 1]:
		write_text("user://resources", "Xft.dpi: %d\n" % (96 * scale))
		OS.execute("xrdb", ["-nocpp", ProjectSettings.globalize_path("user://resources")])
		await until(func(): return get_window().size == scale * DesktopWindow.COMPANION_SIZE)
		near(get_window().content_scale_factor, scale * factor, 0.001)
		check(DisplayServer.screen_get_usable_rect().encloses(window_rect()))


func test_a_place_on_a_monitor_that_is_gone_opens_in_view():
	write_settings({"window_rect": [7000, -3000, 800, 600]})
	await add_game()
	await seconds(0.6)
	check(
		(
			DisplayServer.screen_get_usable_rect().encloses(window_rect())
			and window_rect().size.x == 800
		)
	)


func test_labels_never_overlap_or_clip():
	write_save(fixture("everything_bought.json").merged(away_for(86400, 200.0)))
	await add_game()
	await key("p")
	hud("MaxSpeed").show()
	for interface_scale in [1.0, 2.0]:
		settings().change(&"interface_scale", interface_scale)
		for size in [DesktopWindow.MIN_SIZE, DesktopWindow.DEFAULT_SIZE, Vector2i(1920, 1080)]:
			await resize(size)
			_check_nothing_overlaps(game.get_node("%Hud"))
			for page in Menu.Page.values():
				menu().toggle_page(page)
				await frames(4)
				_check_nothing_overlaps(menu())
			menu().hide()
			await frames(4)


func test_the_friends_are_drawn_at_every_size():
	write_save(fixture("everything_bought.json"))
	await add_game()
	court.running = false
	var friend = court.get_paddle(Paddle.PARTNER)
	for size in [DesktopWindow.MIN_SIZE, DesktopWindow.DEFAULT_SIZE, Vector2i(1700, 1100)]:
		await resize(size)
		var colors = []
		for is_shown in [false, true]:
			friend.visible = is_shown
			var drawn = Engine.get_frames_drawn()
			await until(func(): return Engine.get_frames_drawn() > drawn)
			var middle = get_viewport().get_final_transform() * friend.global_position
			colors.append(get_viewport().get_texture().get_image().get_pixelv(middle))
		check(colors[0] != colors[1], size)
