extends "../support/suite.gd"
## The friends' cards, the tabs, and each page by itself.


func _open(page, save):
	write_save(save)
	await add_game()
	court.running = false
	menu().toggle_page(page)
	await frames(4)


func test_a_friend_is_a_hint_until_met_and_can_then_play_opposite():
	await _open(Menu.Page.FRIENDS, {"soul_balance": 100000000})
	var friend = shop.friends[1]
	same(card(friend.id, "About").text, friend.hint)
	check(friend.title not in card(friend.id, "Title").text)
	shop.buy(item("extra_ball"))
	await frames()
	same(card(friend.id, "Title").text, friend.title)
	same(card(friend.id, "Place").text, "On the court, behind you")
	card(friend.id, "Choose").pressed.emit()
	shop.balls_in_play = 1
	await frames()
	same(court.get_paddle(Paddle.PARTNER).friend, friend)
	same([card(friend.id, "Choose").text, card("pip", "Place").text], ["Your partner", "At home"])


func test_a_level_shows_on_the_card_and_on_the_court():
	await _open(Menu.Page.FRIENDS, {})
	var pip = shop.friends[0]
	player.is_idle = true
	while shop.get_friend_level(pip) < 2 and court.tick_count < 200_000:
		court.advance(600)
	await frames(3)
	check(card("pip", "Level").text.begins_with("Level 2 of"))
	var left = pip.level_volleys[1] - shop.get_friend_volleys(pip)
	same(card("pip", "ToNext").text, "level 3 in %d volleys" % left)
	same(court.get_paddle(Paddle.PARTNER).get_node("Art").level, 2)


func test_the_tabs_fit_beside_the_close_button():
	await _open(Menu.Page.SHOP, {})
	var tabs = menu("Pages").get_tab_bar()
	same(tabs.tab_count, Menu.Page.size())
	var end = tabs.global_position.x + tabs.get_tab_rect(tabs.tab_count - 1).end.x
	check(end <= menu("Close").global_position.x and not tabs.get_offset_buttons_visible())
	same(menu().size.x, 430.0)


func test_each_page_runs_alone_and_leaves_the_players_files_alone():
	for title in Menu.Page.keys():
		var page = load("res://menu/%s_page.tscn" % title.to_lower()).instantiate()
		add_child(page)
		await frames(3)
		var texts = page.find_children("*", "Label", true, false)
		check(texts.any(func(label): return label.is_visible_in_tree() and label.text), title)
		check(page._is_built and page.shop.items.any(page.shop.can_buy), title)
		page.settings.change(&"volume", 0.1)
		page.free()
	same(Array(DirAccess.get_files_at("user://")), [])
