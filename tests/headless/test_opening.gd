extends "../support/suite.gd"
## Opening a save and leaving it.


func before():
	add_court()


func test_what_a_load_changes_reaches_a_parent_that_connects_after_it():
	write_save({"auto_play": true, "soul_balance": 7})
	add_saves()
	var heard = [saves.loaded, player.idle_mode_changed, saves.friendship_changed].map(record)
	await frames()
	same(heard, [[true], [true], [7]])


func test_a_quit_ends_the_rally_with_its_replay():
	add_saves()
	saves.keeps_replays = true
	player.is_idle = true
	for _tick in 200_000:
		if court.volley_count >= maxi(12, saves.progression.best_auto_volley):
			break
		court.advance(1)
	var volleys = court.volley_count
	saves.free()
	add_saves()
	same(saves.get_best_replay(false).volleys, volleys)
	same(saves.progression.recent_rallies[-1], volleys)


func test_another_programs_save_is_left_alone_and_is_not_exported_over_a_good_file():
	for text in ['{"version": "1.2", "gold": 50}', '{"version": 2, "soul_balance": 9}']:
		write_text(SAVE, text)
		write_text("user://export.json", "last week's")
		add_saves()
		expect_logged("save_path" if "gold" in text else "newer version")
		same([saves.save(), saves.export_save("user://export.json")], [false, false])
		expect_logged("cannot save")
		saves.free()
		same([SAVE, "user://export.json"].map(FileAccess.get_file_as_string), [text, "last week's"])


func test_a_handler_of_the_last_write_may_free_the_node_or_choose_another_path():
	write_text("user://b.json", '{"custom": {"slot": "b"}}')
	add_saves()
	saves.saved.connect(func(): saves.save_path = "user://b.json", CONNECT_ONE_SHOT)
	saves.save_path = "user://c.json"
	same([saves.save_path, saves.read_only], ["user://b.json", false])
	saves.save_path = "user://a.json"
	saves.reparent(court)
	saves.saved.connect(court.free, CONNECT_ONE_SHOT)
	saves.save_path = "user://b.json"
	await frames()
	same(read_save("user://b.json").custom, {"slot": "b"})
