extends "../support/suite.gd"
## The idle rate through the nodes: when it is studied, and what a quit waits for.

const NIGHT = 28_800


func _launch():
	add_court()
	add_saves()
	shop = CourtShop.new()
	var tenfold = CourtShopItem.new()
	tenfold.id = "tenfold"
	tenfold.prices = [0]
	tenfold.multipliers = {"friendship_per_hit": 10.0}
	shop.items = [tenfold]
	shop.save_manager = saves
	add_child(shop)


func _quit():
	remove_child(saves)
	for node in [shop, saves, court]:
		node.free()


func _rate():
	return saves.progression.idle_fp_per_minute


func _until_rate_is(factor):
	await until(func(): return absf(_rate() / (19.0 * factor) - 1.0) < 0.1)


func test_a_player_who_only_plays_by_hand_is_paid_for_a_night():
	_launch()
	var rates = record(saves.idle_rate_changed)
	await _until_rate_is(1.0)
	same(rates, [_rate()])
	saves.clock_offset += NIGHT
	await until(func(): return not saves.away_report.is_empty())
	near(
		saves.away_report.soul_earned / (480.0 * saves.away_report.friendship_per_minute), 1.0, 0.05
	)


func test_each_way_out_just_after_a_purchase_stores_the_new_rate():
	var ways_out = [
		func(): remove_child(saves),
		func(): saves.free(),
		func(): saves.save_path = "user://other.json",
		func(): saves.notification(NOTIFICATION_WM_CLOSE_REQUEST),
		func(): saves.notification(NOTIFICATION_APPLICATION_PAUSED),
	]
	for way_out in ways_out:
		write_save({"idle_fp_per_minute": 19.0})
		_launch()
		shop.buy(shop.items[0])
		way_out.call()
		near(read_save().idle_fp_per_minute, 190.0, 19.0)
		if is_instance_valid(saves):
			saves.free()


func test_an_ordinary_quit_waits_for_no_study():
	write_save({"idle_fp_per_minute": 7.0})
	_launch()
	_quit()
	same(read_save().idle_fp_per_minute, 7.0)


func test_a_purchase_reaches_the_rate_and_the_disk_even_if_the_court_then_leaves():
	_launch()
	await _until_rate_is(1.0)
	shop.buy(shop.items[0])
	court.free()
	await _until_rate_is(10.0)
	await until(func(): return is_equal_approx(read_save().idle_fp_per_minute, _rate()))


func test_an_edit_of_the_config_is_followed_once_it_has_lasted():
	_launch()
	await _until_rate_is(1.0)
	court.config.friendship_per_hit = 5.0
	court.advance(300)
	await _until_rate_is(5.0)
	check(not court.rally_report(1).is_scripted)


func test_a_prestige_stands_for_a_minute_and_then_has_the_new_courts_rate():
	_launch()
	player.is_idle = true
	shop.buy(shop.items[0])
	await _until_rate_is(10.0)
	court.advance(36_000)
	var fresh = saves.progression.to_dict().merged({"purchases": {}, "idle_fp_per_minute": 0}, true)
	saves.progression.from_dict(fresh)
	await seconds(1.0)
	court.advance(3590)
	same(_rate(), 0.0)
	court.advance(20)
	await _until_rate_is(1.0)


func test_a_script_that_moves_the_ball_is_reported_and_only_live_minutes_count():
	_launch()
	player.is_idle = true
	await _until_rate_is(1.0)
	for _turn in 600:
		ball.launch(Vector2(0, -100), Vector2(1, 0))
		court.advance(60)
	await frames(4)
	same([_rate(), court.rally_report(600).is_scripted], [0.0, true])


func test_an_item_that_names_an_unknown_number_is_warned_of_and_still_works():
	_launch()
	shop.items[0].effects = {"idle_rate_minutes": 10.0}
	check(shop.buy(shop.items[0]))
	expect_logged("names idle_rate_minutes")
	same(court.effective_config.friendship_per_hit, 10.0)
