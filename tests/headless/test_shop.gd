extends "../support/suite.gd"


func _open_with(balance):
	write_save({"soul_balance": balance})
	await add_game()
	court.running = false


func test_a_purchase_is_felt_and_saved_at_once():
	await _open_with(100)
	var purchases = record(shop.purchased)
	var taller = item("paddle_size")
	check(shop.buy(taller))
	same([purchases, player.size.y], [[taller], 96.0])
	await until(func(): return read_save().purchases.has("paddle_size"), 5.0)
	same(read_save().soul_balance, 100.0 - taller.prices[0])
	same(item("meadow").venue.paddle_height, 90.0)


func test_what_cannot_be_afforded_changes_nothing():
	await _open_with(24)
	var before_trying = saves.progression.to_dict()
	for each in shop.items:
		check(not shop.buy(each))
	check(not shop.choose_venue(item("ridge")))
	same(saves.progression.to_dict(), before_trying)


func test_balls_and_the_rack_survive_a_restart_and_go_with_a_reset():
	await _open_with(100_000_000)
	for _level in item("extra_ball").prices:
		check(shop.buy(item("extra_ball")))
	shop.balls_in_play = 3
	await restart_game()
	same([court.get_balls().size(), shop.balls_in_play], [4, 3])
	saves.reset_progress()
	same([court.get_balls().size(), shop.balls_in_play], [1, 1])


func test_a_venue_is_entered_when_bought_and_can_be_left():
	await _open_with(90_000)
	shop.buy(item("ridge"))
	same(court.config, item("ridge").venue)
	shop.choose_venue(item("meadow"))
	same(court.config, item("meadow").venue)


func test_the_version_1_fixture_plays_as_it_was_left():
	write_save(fixture("save_v1.json"))
	await add_game()
	same([shop.get_venue().id, court.effective_config.paddle_speed], ["ridge", 660.0])
	same([court.get_balls().size(), shop.balls_in_play, player.is_idle], [2, 1, true])


func test_the_late_game_fixture_owns_everything():
	write_save(fixture("everything_bought.json"))
	await add_game()
	check(
		shop.items and shop.items.all(func(each): return shop.get_level(each) == each.prices.size())
	)


func test_friends_who_have_just_left_take_no_part_in_the_rest_of_the_frame():
	write_save(fixture("everything_bought.json"))
	await add_game()
	court.running = false
	var misses = record(court.ball_missed)
	shop.balls_in_play = 1
	shop.choose_venue(item("meadow"))
	miss()
	same([misses.size(), logged.size()], [1, 0])
