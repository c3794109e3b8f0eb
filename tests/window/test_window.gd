extends "../support/window_suite.gd"


func _rect():
	return Rect2i(get_window().position, get_window().size)


## As a new process would find the window, before the game shapes it.
func _relaunch():
	await seconds(0.6)
	game.free()
	await before()
	await add_game()
	await seconds(0.6)


func _check_nothing_overlaps(root):
	var parts = root.find_children("*", "Label", true, false)
	parts += root.find_children("*", "Button", true, false)
	parts = parts.filter(func(part): return part.is_visible_in_tree() and part.size.x > 8)
	parts = parts.filter(func(part): return not hud("Volleys").get_parent().is_ancestor_of(part))
	var view = get_viewport().get_visible_rect().grow(1.0)
	for part in parts:
		var rect = part.get_global_rect()
		check(rect.position.x >= view.position.x and rect.end.x <= view.end.x, part.get_path())
		for other in parts:
			# A caption is tucked into the empty descent of the figure above it.
			var overlaps = (
				other != part and rect.grow(-4).intersects(other.get_global_rect().grow(-4))
			)
			check(not overlaps, "%s overlaps %s in %s" % [part.name, other.name, _rect().size])


func test_the_size_and_place_are_remembered():
	await add_game()
	await resize(Vector2i(700, 500))
	await xdotool(["windowmove", window_id(), 610, 320])
	var left_at = _rect()
	for _launch in 2:
		await _relaunch()
		same(_rect(), left_at)


func test_the_companion_is_small_on_top_dragged_anywhere_and_remembered():
	await add_game()
	var normal = _rect()
	await key("m")
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)
	check(get_window().borderless and get_window().always_on_top and not hud("Hint").visible)
	var from = _rect().position
	await point_at(Vector2(20, 150))
	await xdotool(["mousedown", 1])
	await xdotool(["mousemove_relative", "--", -400, -300])
	await xdotool(["mouseup", 1])
	same(_rect().position, from + Vector2i(-400, -300))
	await _relaunch()
	same(_rect(), Rect2i(from + Vector2i(-400, -300), DesktopWindow.COMPANION_SIZE))
	await click(hud("CompanionButton"))
	await seconds(0.6)
	same([_rect(), get_window().borderless, get_window().always_on_top], [normal, false, false])


func test_the_menu_borrows_the_normal_window_from_the_companion():
	await add_game()
	await key("m", "Escape")
	await until(func(): return get_window().size == DesktopWindow.DEFAULT_SIZE)
	await key("Escape")
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)


func test_a_maximized_window_comes_back_maximized_and_the_companion_is_still_small():
	await add_game()
	OS.execute("wmctrl", ["-ir", str(window_id()), "-b", "add,maximized_vert,maximized_horz"])
	await _relaunch()
	same(get_window().mode, Window.MODE_MAXIMIZED)
	await key("m")
	await until(func(): return get_window().size == DesktopWindow.COMPANION_SIZE)


func test_a_place_on_a_monitor_that_is_gone_opens_in_view():
	write_text(Settings.PATH, "[settings]\nwindow_rect=Rect2i(7000, -3000, 800, 600)")
	await add_game()
	await seconds(0.6)
	check(DisplayServer.screen_get_usable_rect().encloses(_rect()) and _rect().size.x == 800)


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
