extends "../support/suite.gd"


func test_settings_survive_a_restart():
	await add_game()
	settings().change(&"volume", 0.2)
	settings().change(&"frame_cap", 120)
	await restart_game()
	same([settings().volume, Engine.max_fps], [0.2, 120])


func test_values_of_the_wrong_kind_take_their_defaults():
	var odd = {"volume": 1, "frame_cap": "30", "keys": {"pause": 3}, "window_rect": [1, 2, 1e99, 4]}
	write_settings(odd.merged({"language": "tlh", "screens": {"strip_rect": 3}}))
	await add_game()
	same([settings().volume, settings().frame_cap], [1.0, Settings.MATCH_SCREEN])
	same([settings().window_rect, TranslationServer.get_locale()], [Rect2i(), "en"])
	same(KeyBindings.key_names("pause"), PackedStringArray(["P"]))


func test_a_damaged_settings_file_is_told_and_kept():
	write_text(Settings.PATH, '{"volume": (')
	await add_game()
	saves.save()
	check(hud("Problem").visible and "settings.json.damaged-1" in hud("ProblemText").text)
	same(FileAccess.get_file_as_string(Settings.PATH + ".damaged-1"), '{"volume": (')


func test_a_write_that_fails_is_told_and_leaves_the_old_settings():
	write_settings({"volume": 0.3})
	DirAccess.make_dir_absolute(Settings.PATH + ".tmp")
	await add_game()
	settings().change(&"volume", 0.9)
	await until(func(): return hud("Problem").visible)
	DirAccess.remove_absolute(Settings.PATH + ".tmp")
	same([read_save(Settings.PATH), settings().volume], [{"volume": 0.3}, 0.9])
	game.free()
	same(read_save(Settings.PATH).volume, 0.9)


func test_the_released_settings_are_carried_over_whole():
	var path = in_repo("tests/fixtures/f16cd0e/settings.cfg")
	DirAccess.copy_absolute(path, Settings.OLD_PATH)
	var released = ConfigFile.new()
	released.load(path)
	await add_game()
	for _launch in 2:
		for setting in released.get_section_keys("settings"):
			if setting != "keys":
				same(settings().get(setting), released.get_value("settings", setting))
		for action in released.get_value("settings", "keys"):
			same(KeyBindings.keycodes(action), released.get_value("settings", "keys")[action])
		check(settings().companion_is_strip and settings().follows_pointer)
		check(not hud("Problem").visible)
		await restart_game()
		check(FileAccess.file_exists(Settings.PATH))
	same(FileAccess.get_md5(Settings.OLD_PATH), FileAccess.get_md5(path))


func test_settings_of_version_1_open_whole_and_keep_what_a_later_version_added():
	var fields = fixture("settings_v1.json").merged({"later": [1.0]})
	write_settings(fields)
	await add_game()
	same([settings().strip_rect, settings().language], [Rect2i(1476, 908, 420, 252), "fr"])
	settings().change(&"volume", 0.5)
	game.free()
	var written = read_save(Settings.PATH)
	same(written, written.merged(fields, true).merged({"volume": 0.5}, true))


func test_nothing_in_an_old_settings_file_is_run():
	write_text("user://run.gd", 'extends Node\nfunc _init(): Engine.set_meta("has_run", true)')
	var object = 'Object(Node,"script":Resource("user://run.gd"))'
	write_text(Settings.OLD_PATH, "[settings]\nvolume=%s\nframe_cap=120" % object)
	await add_game()
	same([Engine.has_meta("has_run"), settings().volume, settings().frame_cap], [false, 0.6, 120])
	check("volume" in hud("ProblemText").text)


func test_taking_another_actions_only_key_swaps_them():
	await add_game()
	settings().change(&"keys", KeyBindings.rebound("pause", KEY_SPACE))
	same(KeyBindings.key_names("pause"), PackedStringArray(["Space"]))
	same(KeyBindings.key_names("toggle_auto_play"), PackedStringArray(["P"]))
	settings().change(&"keys", {})
	same(KeyBindings.key_names("pause"), PackedStringArray(["P"]))


func test_a_new_action_gives_way_to_a_key_that_was_already_bound():
	write_settings({"keys": {"pause": [KEY_G]}})
	await add_game()
	same([KeyBindings.first_name("pause"), KeyBindings.first_name("grab")], ["G", "No key"])


func test_a_fixed_key_gives_way_to_an_old_binding():
	write_settings({"keys": {"pause": [KEY_F11]}})
	await add_game()
	var event = InputEventKey.new()
	event.keycode = KEY_F11
	event.pressed = true
	get_viewport().push_input(event)
	same([get_tree().paused, settings().fullscreen], [true, false])
