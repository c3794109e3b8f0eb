extends "../support/window_suite.gd"


func before():
	await super()
	write_save({"soul_balance": 500})
	await add_game()


func _picker(part):
	return menu("Picker").get_node("%" + part)


func _type_path(path):
	await frames(4)
	await click(_picker("FileName"))
	await key("ctrl+a")
	await xdotool(["type", ProjectSettings.globalize_path(path)])
	await key("Return")
	await until(func(): return not menu("Picker").visible)


func test_the_keyboard_and_the_mouse_buy():
	await key("Escape", "Down", "Return")
	same(saves.progression.soul_balance, 475)
	await click(card("paddle_size", "Buy"))
	same([saves.progression.soul_balance, hud("Friendship").text], [375, "375"])


func test_a_rally_by_hand_waits_for_the_menu_and_auto_play_does_not():
	await key("Escape")
	var ticks = court.tick_count
	await seconds(0.3)
	same(court.tick_count, ticks)
	saves.progression.idle_fp_per_minute = 10.0
	saves.clock_offset = 7203
	await frames()
	same(saves.progression.soul_balance, 1700)
	await key("space")
	check(court.tick_count > ticks)


func test_the_gamepad_reaches_every_control():
	saves.import_save(in_repo("tests/fixtures/everything_bought.json"))
	await press_pad(JOY_BUTTON_START)
	menu("Balls").button_pressed = true
	await frames(3)
	for page in Menu.Page.values():
		same(menu("Pages").current_tab, page)
		var controls = menu("Pages").get_current_tab_control().find_children("*", "", true, false)
		var left = controls.filter(func(each): return each is BaseButton or each is Slider)
		left = left.filter(func(each): return each.is_visible_in_tree())
		var may_be_empty = [Menu.Page.VISITORS, Menu.Page.RECORDS, Menu.Page.AWAY]
		check(page in may_be_empty or not left.is_empty(), "the page shows no control")
		for _step in left.size():
			await press_pad(JOY_BUTTON_DPAD_DOWN)
			left.erase(focused())
			var reached = focused()
			if reached.get_parent() is FlowContainer:
				for way in [JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_RIGHT]:
					for _across in 3:
						await press_pad(way)
						left.erase(focused())
					reached.grab_focus()
		same(left.map(func(each): return each.get_path()), [])
		await press_pad(JOY_BUTTON_RIGHT_SHOULDER)
	await press_pad(JOY_BUTTON_B)
	check(not menu().visible and player.is_idle)
	await press_pad(JOY_BUTTON_Y)
	await press_pad(JOY_BUTTON_BACK)
	check(not player.is_idle and get_tree().paused)


func test_the_mouse_opens_the_account_and_the_gamepad_watches_its_replay():
	saves.progression.idle_fp_per_minute = 10.0
	saves.clock_offset = 7203
	await until(func(): return not saves.away_report.is_empty())
	await click(hud("Welcome"))
	await press_pad(JOY_BUTTON_DPAD_DOWN)
	await press_pad(JOY_BUTTON_A)
	var replay = game.get_node("Replay")
	await press_pad(JOY_BUTTON_A)
	await press_pad(JOY_BUTTON_DPAD_RIGHT)
	await press_pad(JOY_BUTTON_A)
	same([replay.is_playing, replay.speed], [false, 2.0])
	await press_pad(JOY_BUTTON_DPAD_RIGHT)
	var time = replay.seconds
	await key("Right")
	check(replay.seconds > time + 0.2)
	await press_pad(JOY_BUTTON_B)
	check(menu().visible and not is_instance_valid(replay))
	await press_pad(JOY_BUTTON_RIGHT_SHOULDER)
	await seconds(0.2)
	for _step in 12:
		await press_pad(JOY_BUTTON_DPAD_DOWN)
	var view = menu("Pages").get_current_tab_control().get_global_rect().grow(1.0)
	check(focused() is PageCard and view.encloses(focused().get_global_rect()))


func test_the_keyboard_brings_a_whole_row_into_view():
	saves.award(1e6)
	await key("Escape")
	var view = menu("Pages").get_current_tab_control().get_global_rect().grow(1.0)
	for row in menu("Rows").get_children().slice(0, 8):
		await key("Down")
		check(row.is_ancestor_of(focused()) and view.encloses(row.get_global_rect()), row.name)


func test_the_gamepad_exports_and_cancels_an_import():
	menu("Picker").folder = OS.get_user_data_dir()
	await press_pad(JOY_BUTTON_START)
	await press_pad(JOY_BUTTON_LEFT_SHOULDER)
	await press_pad(JOY_BUTTON_DPAD_DOWN)
	await press_pad(JOY_BUTTON_A)
	var copy = "user://" + _picker("FileName").text
	await press_pad(JOY_BUTTON_A)
	same(read_save(copy).soul_balance, 500.0)
	saves.progression.soul_balance = 7
	await press_pad(JOY_BUTTON_A)
	await press_pad(JOY_BUTTON_A)
	same([read_save(copy).soul_balance, _picker("Confirm").text], [500.0, "Replace it"])
	await press_pad(JOY_BUTTON_A)
	same(read_save(copy).soul_balance, 7.0)
	await press_pad(JOY_BUTTON_DPAD_DOWN)
	await press_pad(JOY_BUTTON_A)
	same([menu("Picker").visible, _picker("Confirm").text], [true, "Import"])
	await press_pad(JOY_BUTTON_B)
	check(menu().visible and not menu("Picker").visible)


func test_the_keyboard_changes_settings():
	await key("Escape", "Right", "Right", "Right", "Right", "Right", "Right")
	await key("Down", "Left", "Down", "Right", "Down", "Left")
	near(settings().volume, 0.5, 0.001)
	near(get_window().content_scale_factor, 1.1, 0.001)
	same(Engine.max_fps, 144)


func test_a_key_is_rebound_and_remembered():
	await key("Escape", "Prior", "Prior", "Down", "Down", "Down", "Return", "Tab")
	await key("alt", "j")
	await key("Escape")
	await restart_game()
	await key("space")
	check(not player.is_idle and "J" in hud("Hint")._lessons.get_text("auto"))
	await key("j")
	check(player.is_idle)


func test_a_reset_asks_first():
	await key("Escape", "Prior")
	await click(menu("Reset"))
	await key("Return")
	same(saves.progression.soul_balance, 500)
	await key("Return", "Right", "Return")
	same([saves.progression.soul_balance, hud("Friendship").text], [0, "0"])


func test_a_save_is_exported_and_imported():
	settings().change(&"auto_play_when_away", false)
	await key("Escape", "Prior")
	await click(menu("Export"))
	await _type_path("user://copy.json")
	saves.progression.soul_balance = 7
	await click(menu("Import"))
	await _type_path("user://copy.json")
	same([hud("Friendship").text, read_save(SAVE + ".before-import-1").soul_balance], ["500", 7.0])
	check(menu("Outcome").visible and "Imported copy.json" in menu("Outcome").text)
	check(focused() != null and not player.is_idle)
