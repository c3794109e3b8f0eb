extends "../support/suite.gd"
## The scene, the counter and the sound through a climb and its fall.

var _stage
var _sounds = []


func before():
	await _open()


func _open():
	await add_game()
	court.running = false
	_stage = game.get_node("%Stage")
	game.get_node("%Sounds").played.connect(func(sound, pitch): _sounds.append([sound, pitch]))


func _climb_to(count):
	for _hit in count - court.volley_count:
		hit()
	same(court.volley_count, count)


func _arrive():
	await until(func(): return not _stage.climb.is_processing(), 5.0)


## Each layer in view, and how far it has sunk.
func _backdrop():
	var arts = _stage.get_node("Backdrop").get_children().filter(func(art): return art.visible)
	return arts.map(func(art): return [art.layer, art.position.y])


## What the note says about a rally of this length.
func _fall_from(count):
	hud("FallNote").hide()
	_climb_to(count)
	miss()
	if not hud("FallNote").visible:
		return null
	return hud("FallHeadline").text if hud("FallHeadline").visible else ""


func test_a_mark_lifts_the_scene_and_a_miss_drops_it():
	var ground = _backdrop()
	_climb_to(9)
	same([_backdrop(), _stage.climb.is_processing()], [ground, false])
	hit()
	await until(func(): return _stage.climb.height > 0.0)
	check(_stage.climb.height < 1.0, "it jumped")
	await _arrive()
	check(_stage.climb.height == 1.0 and _backdrop() != ground)
	check(not _stage.climb.sky.is_equal_approx(court.config.sky_color))
	miss()
	await _arrive()
	same(_backdrop(), ground)
	check(RenderingServer.get_default_clear_color().is_equal_approx(court.config.sky_color))


func test_reduced_motion_changes_the_scene_with_nothing_between():
	settings().change(&"reduced_motion", true)
	var ground = _backdrop()
	_climb_to(25)
	var high = _backdrop()
	check(_stage.climb.height == 2.0 and high != ground)
	await _arrive()
	same(_backdrop(), high)


func test_the_scene_is_right_after_being_hidden_paused_restored_and_reset():
	_stage.hide()
	_climb_to(25)
	_stage.show()
	same(_stage.climb.height, 2.0)
	var snapshot = court.snapshot()
	get_tree().paused = true
	miss()
	same(_stage.climb.height, 0.0)
	court.restore(snapshot)
	same([_stage.climb.height, hud("NextMark").text], [2.0, "50"])
	saves.reset_progress()
	await frames()
	same([_stage.climb.height, hud("FallNote").visible], [float(court.marks_reached), false])


func test_a_catch_up_moves_the_scene_at_once_and_says_nothing():
	court.running = true
	player.is_idle = true
	await frames()
	var heights = []
	var on_mark = func(marks):
		if court.catching_up:
			heights.append(_stage.climb.height - marks)
	court.mark_reached.connect(on_mark, CONNECT_ONE_SHOT)
	_climb_to(9)
	saves.clock_offset = 55
	await frames()
	same([heights, hud("FallNote").visible], [[0.0], false])


func test_the_counter_shows_the_way_to_the_next_mark():
	_climb_to(5)
	same([hud("Meter").share, hud("NextMark").text, hud("Multiplier").text], [0.5, "10", ""])
	court.config.mark_bonus = 0.25
	_climb_to(13)
	same([hud("Meter").share, hud("NextMark").text, hud("Multiplier").text], [0.2, "25", "×1.25"])
	same([2.0, 12.34, 150.5].map(Numbers.times), ["×2", "×12.3", "×150"])


func test_todays_best_stands_beside_the_best_ever():
	saves.progression.best_volley = 40
	_climb_to(3)
	miss()
	same(hud("Bests").text, "best 40\ntoday 3")
	menu().toggle_page(Menu.Page.RECORDS)
	await frames()
	same([menu("BestToday").value, menu("BestRally").value], ["3", "40"])


func test_the_fall_says_what_the_rally_came_to():
	same(_fall_from(9), null)
	same(_fall_from(30), "A new record!")
	same(hud("FallTotal").text, "30 volleys, +30 friendship")
	same(_fall_from(30), "Level with your best!")
	same(_fall_from(28), "So close! 2 short of the record")
	same(_fall_from(20), "")
	same(_fall_from(11), null)
	saves.progression.best_volley = 50
	saves.progression.best_manual_volley = 50
	same(_fall_from(9), null)
	same(_fall_from(31), "Best today!")
	same(_fall_from(31), "")
	same(_fall_from(49), "Best today! 1 short of the record")


func test_each_mark_has_its_own_tune_and_none_is_shrill():
	var tunes = []
	for marks in range(1, 9):
		_climb_to(Court.get_mark(marks))
		await frames(1)
		_sounds.clear()
		for _hit in 14:
			hit()
			await frames(1)
		var tune = _sounds.filter(func(sound): return sound[0].ends_with("hit"))
		check(tune.size() == 14 and tune not in tunes)
		check(tune.all(func(sound): return sound[1] * Chime.MIDDLE_C < 900.0))
		tunes.append(tune)


func test_a_higher_fall_has_a_bigger_sound():
	var falls = []
	var is_fall = func(sound): return sound.ends_with("fall")
	for count in [9, 10, 50, 250]:
		_climb_to(count)
		await frames(1)
		_sounds.clear()
		miss()
		falls.append(_sounds.map(func(sound): return sound[0]).filter(is_fall))
	same(falls, [[], [&"low_fall"], [&"fall"], [&"high_fall"]])


func test_a_mark_and_a_friends_new_level_are_heard():
	_climb_to(shop.get_partner().level_volleys[0] + 10)
	miss()
	var names = _sounds.map(func(sound): return sound[0])
	check(&"mark" in names and &"level" in names)
