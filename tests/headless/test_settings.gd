extends "../support/suite.gd"


func test_settings_survive_a_restart():
	await add_game()
	settings().change(&"volume", 0.2)
	settings().change(&"frame_cap", 120)
	await restart_game()
	same([settings().volume, Engine.max_fps], [0.2, 120])


func test_values_of_the_wrong_kind_take_their_defaults():
	write_text(Settings.PATH, '[settings]\nvolume=1\nframe_cap="30"\nkeys={"pause": 3}')
	await add_game()
	same([settings().volume, settings().frame_cap], [1.0, Settings.MATCH_SCREEN])
	same(KeyBindings.key_names("pause"), PackedStringArray(["P"]))


func test_an_unreadable_settings_file_is_told_and_kept():
	write_text(Settings.PATH, "[settings]\nvolume=(")
	await add_game()
	expect_logged("ConfigFile parse error")
	saves.save()
	check(hud("Problem").visible and "settings could not be read" in hud("ProblemText").text)
	check(FileAccess.file_exists(Settings.PATH + ".damaged"))


func test_taking_another_actions_only_key_swaps_them():
	await add_game()
	settings().change(&"keys", KeyBindings.rebound("pause", KEY_SPACE))
	same(KeyBindings.key_names("pause"), PackedStringArray(["Space"]))
	same(KeyBindings.key_names("toggle_auto_play"), PackedStringArray(["P"]))
	settings().change(&"keys", {})
	same(KeyBindings.key_names("pause"), PackedStringArray(["P"]))


func test_a_window_is_brought_into_view():
	var screens: Array[Rect2i] = [Rect2i(0, 0, 1000, 800), Rect2i(1000, 0, 1000, 800)]
	var cases = {
		Rect2i(1200, 50, 400, 300): Rect2i(1200, 50, 400, 300),
		Rect2i(1900, -50, 400, 300): Rect2i(1600, 0, 400, 300),
		Rect2i(-5000, 50, 400, 300): Rect2i(300, 250, 400, 300),
		Rect2i(-10, 0, 1010, 5000): Rect2i(0, 0, 1000, 800),
	}
	for rect in cases:
		same(DesktopWindow.in_view(rect, screens), cases[rect])
