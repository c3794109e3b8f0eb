extends "../support/suite.gd"
## What the shop shows, and when.


func _open(save):
	write_save(save)
	await add_game()
	court.running = false
	menu().open_page(Menu.Page.SHOP)
	await frames(4)


func _rows():
	return menu("Rows").get_children().filter(func(row): return row is ShopRow and row.visible)


func _ids():
	return _rows().map(func(row): return row.item.id)


func _is_measured(row):
	return row.get_node("%Outlook").text != ShopRow.UNMEASURED


func test_a_new_game_shows_what_is_near_and_reveals_the_rest_as_it_comes():
	await _open({"soul_balance": 25})
	same(_ids(), ["flowers", "higher_bound", "hoop"])
	same(menu("More").text, "23 more things to come")
	check(not (menu("Balls").visible or menu("Venues").visible or menu("Finished").visible))
	check(not card("flowers", "ChangeTable").visible)
	shop.buy(item("flowers"))
	same(_ids(), ["flowers", "higher_bound", "hoop", "paddle_size"])
	menu().hide()
	menu().show()
	same(_ids(), ["higher_bound", "hoop", "paddle_size", "flowers"])
	saves.award(30_000)
	await frames()
	check("ridge" in _ids() and "bunting" not in _ids())


func test_what_is_finished_folds_away_and_every_item_has_a_picture():
	await _open(fixture("everything_bought.json"))
	same([_ids(), menu("More").visible], [["sky_lantern"], false])
	for fold in ["Balls", "Venues", "Finished"]:
		menu(fold).button_pressed = true
	same(_rows().size(), shop.items.filter(func(each): return not each.is_gift).size())
	for each in shop.items:
		var art = [each.get("picture"), each.get("sheet"), each.ball_kind]
		check(art.any(is_instance_valid) or each.venue.scenery.picture, each.id)


func test_the_table_is_kept_for_whoever_asks():
	await _open({"soul_balance": 100})
	menu("Numbers").button_pressed = true
	await seconds(1.1)
	await restart_game()
	menu().open_page(Menu.Page.SHOP)
	same(Array(card("paddle_size", "ChangeTable").lines[0]), ["Your height", "90 cm", "96 cm"])


func test_rows_in_view_are_measured_and_again_after_a_purchase():
	await _open({"soul_balance": 1e9})
	var first = _rows()[0]
	var last = _rows()[-1]
	await until(func(): return _is_measured(first) and not first.forecasts.is_busy())
	same(card("flowers", "Outlook").text, "Income +20%")
	check(not _is_measured(last), "a row out of view was measured")
	menu("Pages").get_current_tab_control().ensure_control_visible(last)
	await until(_is_measured.bind(last))
	shop.buy(first.item)
	check(not _is_measured(last))


func test_a_forecast_stands_while_friends_rise_and_the_rate_drifts():
	await _open({"auto_play": true})
	await until(func(): return _rows().all(_is_measured))
	var outlooks = func():
		return _rows().slice(0, 3).map(func(row): return row.get_node("%Outlook").text)
	var before = outlooks.call()
	var levels = record(shop.friend_leveled)
	court.advance(60 * 3600)
	await seconds(0.5)
	check(levels.size() > 0)
	same(outlooks.call(), before)


func test_a_row_that_needs_something_else_first_says_what():
	await _open({"soul_balance": 1e9})
	same(card("backing_up", "Outlook").text, "Needs another ball in play first")
	same(ShopWords.need(shop, item("signpost")), "Needs this first: Hoop")
	check("needs a toy or a place with prizes" in card("audience", "Outlook").text)
	check(shop.buy(item("extra_ball")) and shop.buy(item("ridge")))
	for id in ["backing_up", "audience"]:
		same(card(id, "Outlook").text, ShopRow.UNMEASURED)


func test_a_toy_that_would_find_no_slot_says_so():
	await _open({"purchases": {"hoop": 1}, "soul_balance": 1e9})
	shop.place(item("hoop"), Vector2(0, -100))
	await frames(4)
	menu("Pages").get_current_tab_control().ensure_control_visible(card("slingshot"))
	await until(func(): return "slots are full" in card("slingshot", "Outlook").text)


func test_changes_are_in_a_players_words_and_an_unknown_one_shows_by_name():
	var numbers = {
		"paddle_speed": [560.0, 610.0],
		"mark_bonus": [0.0, 0.25],
		"floor_bounce": [0.5, 0.625],
	}
	var lines = ShopWords.changes(numbers).map(func(line): return Array(line))
	same(lines[0], ["Your speed", "5.6 m/s", "6.1 m/s"])
	same(lines[1].slice(1), ["0%", "25%"])
	same(lines.slice(2), [["Floor bounce", "0.5", "0.625"]])


func test_waits_round_up_and_samples_are_rough():
	var waits = [0.0, INF, 1.0, 58.0, 61.0, 7300.0, 200000.0, 1e30].map(ShopWords.wait)
	same(waits.slice(0, 5), ["", "", "in 5 s", "in 1 min", "in 2 min"])
	same(waits.slice(5), ["in 3 hours", "in 3 days", "a long way off"])
	same([0.0, 25.0, 19.44, 1234.5].map(ShopWords.roughly), ["0", "25", "19.4", "1,230"])


func test_a_row_shows_its_wait_and_its_friends():
	await _open({"purchases": {"flowers": 1, "hoop": 1}})
	saves.progression.idle_fp_per_minute = 10.0
	await frames()
	var minutes = item("paddle_size").prices[0] / 10.0
	same(card("paddle_size", "Wait").text, ShopWords.wait(60.0 * minutes))
	var names = [shop.friends[1].title, shop.friends[2].title]
	same(card("extra_ball", "Brings").text, "Brings %s and %s." % names)
	saves.award(1e9)
	shop.buy(item("extra_ball"))
	same(card("paddle_size", "Wait").text, "")
	check(shop.friends[3].title in card("extra_ball", "Brings").text)


func test_a_ball_is_chosen_from_its_row():
	await _open({"purchases": {"bean": 1, "comet": 1}})
	menu("Balls").button_pressed = true
	for id in ["bean", "comet"]:
		card(id, "Buy").pressed.emit()
		same([shop.get_ball().id, card(id, "Buy").text], [id, "In use"])
	same(card("bean", "Buy").text, "Use")


func test_a_forecast_within_the_noise_reads_as_the_same():
	var income = func(ratio): return ShopWords.forecast("friendship_per_minute", 200, ratio)
	same([0.96, 0.975, 1.025, 1.04].map(income), ["192", "the same", "the same", "208"])
	same(ShopWords.outlook(1.04, 0.94), "Income +4%")
	same(ShopWords.outlook(1.0, 0.88), "Rallies -12%")


func test_the_shop_the_records_and_the_waits_show_one_income():
	await _open(fixture("ac7ecd8/save.json").merged({"last_quit_at": 0}, true))
	await until(func(): return saves.progression.to_dict().idle_studied != null)
	await frames()
	menu("Numbers").button_pressed = true
	var rate = saves.progression.idle_fp_per_minute
	same(card("popper", "ChangeTable").lines[-1][1], Numbers.rate(rate))
	var lack = shop.get_price(item("popper")) - saves.progression.soul_balance
	same(card("popper", "Wait").text, ShopWords.wait(60.0 * lack / rate))
	menu().open_page(Menu.Page.RECORDS)
	same(menu("Rate").value, Numbers.rate(rate))
	near(court.rally_report(16 * 3600).friendship_per_minute / rate, 1.0, 0.05)
