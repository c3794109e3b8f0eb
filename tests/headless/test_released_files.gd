extends "../support/suite.gd"
## The files that each release wrote for a player open whole.

## Written anew by each save.
const REMADE = ["version", "last_quit_at"]


func test_the_save_of_f16cd0e():
	await _open("f16cd0e")
	same([shop.get_venue().id, court.get_balls().size(), shop.balls_in_play], ["ridge", 3, 2])
	check(court.get_paddle(Paddle.PLAYER).is_idle)


func test_the_save_and_the_replays_of_ac7ecd8():
	await _open("ac7ecd8")
	same([shop.get_venue().id, shop.get_ball().id], ["ridge", "beach_ball"])
	same([court.get_balls().size(), shop.balls_in_play, shop.get_pages().size()], [3, 2, 27])
	same([saves.get_best_replay(true).volleys, saves.get_best_replay(false).volleys], [60, 277])
	await until(func(): return saves.absences_waiting == 0, 60.0)
	var reports = saves.get_away_reports()
	same(reports.map(func(report): return report.soul_earned), [88479, 358358, 206928])
	for age in reports.size():
		same(saves.get_away_replay(age).volleys, reports[age].longest)
	same(saves.problem, "")


func test_the_settings_of_f16cd0e():
	_copy("f16cd0e", "settings.cfg")
	await add_game()
	var expected = {
		"volume": 0.25,
		"mute_when_unfocused": false,
		"auto_play_when_away": false,
		"frame_cap": 120,
		"interface_scale": 1.2,
		"reduced_motion": true,
		"companion_on_top": false,
		"companion_rect": Rect2i(40, 50, 384, 256),
		"has_steered": true,
		"has_toggled": true,
	}
	for setting in expected:
		same([setting, settings().get(setting)], [setting, expected[setting]])
	same(KeyBindings.key_names("toggle_auto_play"), PackedStringArray(["J"]))
	settings().change(&"keys", {})


func test_the_settings_of_ac7ecd8():
	_copy("ac7ecd8", "settings.json")
	await add_game()
	same([settings().volume, settings().frame_cap, settings().follows_pointer], [0.35, 120, false])
	settings().change(&"volume", 0.5)
	game.free()
	var expected = fixture("ac7ecd8/settings.json").merged({"volume": 0.5}, true)
	for setting in expected:
		same([setting, read_save(Settings.PATH)[setting]], [setting, expected[setting]])


## Opens that release's save in the game, and checks that it is written back with every value.
func _open(release):
	var save = fixture(release + "/save.json")
	_copy(release, "save.json")
	game = load("res://main.tscn").instantiate()
	saves = game.get_node("%SaveManager")
	# No time has passed since it was written.
	saves.clock_offset = save.last_quit_at - Time.get_unix_time_from_system()
	court = game.get_node("%Court")
	court.running = false
	add_child(game)
	shop = game.get_node("%Shop")
	check(saves.save())
	var written = read_save()
	for field in save.keys().filter(func(field): return not field in REMADE + ["today_number"]):
		# Which day it is depends on the machine's time zone.
		if field != "today_best_volley" or written.today_number == save.today_number:
			same([field, written[field]], [field, save[field]])
	await frames()


## Each file whose name begins so.
func _copy(release, prefix):
	var folder = in_repo("tests/fixtures/" + release)
	for file in DirAccess.get_files_at(folder):
		if file.begins_with(prefix):
			DirAccess.copy_absolute(folder.path_join(file), "user://" + file)
