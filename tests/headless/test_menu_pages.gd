extends "../support/suite.gd"
## The shop's rows and the friends' cards.


func _open(page, save):
	get_window().size = DesktopWindow.DEFAULT_SIZE
	write_save(save)
	await add_game()
	court.running = false
	menu().toggle_page(page)
	await frames(4)


func _part(id, part):
	return menu().find_child(id, true, false).get_node("%" + part)


func _is_measured(id):
	return ShopRow.UNMEASURED not in _part(id, "ChangeTable").lines[-1]


func _scroll_to(id):
	menu("Pages").get_current_tab_control().ensure_control_visible(_part(id, "ChangeTable"))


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
	await _open(Menu.Page.SHOP, {})
	saves.progression.idle_fp_per_minute = 10.0
	await frames()
	var minutes = item("paddle_speed").prices[0] / 10.0
	same(_part("paddle_speed", "Wait").text, ShopWords.wait(60.0 * minutes))
	var names = [shop.friends[1].title, shop.friends[2].title]
	same(_part("extra_ball", "Brings").text, "Brings %s and %s." % names)
	saves.award(1e9)
	shop.buy(item("extra_ball"))
	same(_part("paddle_speed", "Wait").text, "")
	check(shop.friends[3].title in _part("extra_ball", "Brings").text)


func test_rows_in_view_are_measured_without_moving_and_again_after_a_purchase():
	await _open(Menu.Page.SHOP, {"soul_balance": 1000})
	var last = menu("Venues").get_child(-1)
	var first = menu("Upgrades").get_child(0)
	var height = menu("Venues").get_parent().size.y
	await until(_is_measured.bind(first.name))
	await until(func(): return not first.forecasts.is_busy())
	check(not _is_measured(last.name), "a row out of view was measured")
	_scroll_to(last.name)
	await until(_is_measured.bind(last.name))
	var report = shop.start_preview(last.item, Forecasts.SECONDS).get_report()
	var forecast = ShopWords.forecast(last.forecasts.report(null).median, report.median)
	same(_part(last.name, "ChangeTable").lines[0][2], forecast)
	await frames()
	same(menu("Venues").get_parent().size.y, height)
	menu().hide()
	menu().show()
	check(_is_measured(last.name))
	shop.buy(first.item)
	check(not _is_measured(last.name))


func test_a_ball_is_chosen_from_its_row():
	await _open(Menu.Page.SHOP, {"purchases": {"bean": 1, "comet": 1}})
	for id in ["bean", "comet"]:
		_part(id, "Buy").pressed.emit()
		same([shop.get_ball().id, _part(id, "Buy").text], [id, "In use"])
	same(_part("bean", "Buy").text, "Use")


func test_a_friend_is_a_hint_until_met_and_can_then_play_opposite():
	await _open(Menu.Page.FRIENDS, {"soul_balance": 100000000})
	var friend = shop.friends[1]
	same(_part(friend.id, "About").text, friend.hint)
	check(friend.title not in _part(friend.id, "Title").text)
	shop.buy(item("extra_ball"))
	await frames()
	same(_part(friend.id, "Title").text, friend.title)
	same(_part(friend.id, "Place").text, "On the court, behind you")
	_part(friend.id, "Choose").pressed.emit()
	shop.balls_in_play = 1
	await frames()
	same(court.get_paddle(Paddle.PARTNER).friend, friend)
	same([_part(friend.id, "Choose").text, _part("pip", "Place").text], ["Your partner", "At home"])


func test_a_level_shows_on_the_card_and_on_the_court():
	await _open(Menu.Page.FRIENDS, {})
	var pip = shop.friends[0]
	player.is_idle = true
	while shop.get_friend_level(pip) < 2 and court.tick_count < 200_000:
		court.advance(600)
	await frames(3)
	check(_part("pip", "Level").text.begins_with("Level 2 of"))
	var left = pip.level_volleys[1] - shop.get_friend_volleys(pip)
	same(_part("pip", "ToNext").text, "level 3 in %d volleys" % left)
	same(court.get_paddle(Paddle.PARTNER).get_node("Art").level, 2)


func test_the_tabs_fit_beside_the_close_button():
	await _open(Menu.Page.SHOP, {})
	var tabs = menu("Pages").get_tab_bar()
	same(tabs.tab_count, Menu.Page.size())
	var end = tabs.global_position.x + tabs.get_tab_rect(tabs.tab_count - 1).end.x
	check(end <= menu("Close").global_position.x and not tabs.get_offset_buttons_visible())
	same(menu().size.x, 430.0)


func test_a_forecast_within_the_noise_reads_as_the_same():
	var afters = [192.0, 195.0, 205.0, 208.0].map(func(each): return ShopWords.forecast(200, each))
	same(afters, ["192", "the same", "the same", "208"])


func test_the_shop_the_records_and_the_waits_show_one_income():
	await _open(Menu.Page.SHOP, fixture("ac7ecd8/save.json").merged({"last_quit_at": 0}, true))
	await until(func(): return saves.progression.to_dict().idle_studied != null)
	await frames()
	var rate = saves.progression.idle_fp_per_minute
	same(_part("moon_hill", "ChangeTable").lines[-1][1], Numbers.rate(rate))
	var lack = shop.get_price(item("moon_hill")) - saves.progression.soul_balance
	same(_part("moon_hill", "Wait").text, ShopWords.wait(60.0 * lack / rate))
	menu().open_page(Menu.Page.RECORDS)
	same(menu("Rate").text, Numbers.rate(rate))
	near(court.rally_report(16 * 3600).friendship_per_minute / rate, 1.0, 0.05)
