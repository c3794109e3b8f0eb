extends "../support/suite.gd"


func _ids(feats):
	return feats.map(func(feat): return feat.id)


func test_every_feat_has_words_and_a_picture_and_the_last_is_the_ending():
	await add_game()
	check(shop.feats.size() >= 40)
	for feat in shop.feats:
		check(feat.title and feat.description and feat.hint, feat.id)
		check(feat.picture or feat.friends, feat.id)
		var is_wish = feat.measure == CourtFeat.WISHES
		same(feat.needs_hand(), feat.chapter == Feat.Chapter.BY_HAND or is_wish)
	for chapter in Feat.Chapter.values():
		check(shop.feats.any(func(feat): return feat.chapter == chapter))
	same(shop.feats[-1].measure, CourtFeat.OTHER_PAGES)


func test_the_page_for_buying_everything_counts_every_purchase():
	await add_game()
	var purchases = shop.items.reduce(func(sum, each): return sum + each.prices.size(), 0)
	same(shop.feats[_ids(shop.feats).find("everything")].amount, purchases)


func test_each_measure_is_used_by_a_page():
	await add_game()
	for title in ClassDB.class_get_integer_constant_list("CourtFeat", true):
		var measure = ClassDB.class_get_integer_constant("CourtFeat", title)
		check(shop.feats.any(func(feat): return feat.measure == measure), title)


func test_a_released_save_gets_the_pages_that_it_proves():
	write_save(fixture("save_v1.json").merged({"last_quit_at": 0}, true))
	await add_game()
	var proved = "first_steps treetops balloon hits_1 own_paws bronze company ridge"
	same(_ids(shop.get_pages()), Array(proved.split(" ")))
	same(hud("ScrapbookButton").theme_type_variation, &"LitBarButton")


func test_a_new_page_is_one_line_and_a_lit_button_until_it_is_seen():
	await add_game()
	court.running = false
	var earned = record(shop.page_earned)
	menu().open_page(Menu.Page.SCRAPBOOK)
	var first = shop.feats[0]
	same(card("first_steps").get_node("%Words").text, first.hint)
	menu().hide()
	player.is_idle = true
	for _hit in 10:
		hit()
	check(first in earned and hud("NewPage").visible and not menu().visible)
	near(shop.get_page_date(first), Time.get_unix_time_from_system(), 30)

	await restart_game()
	same(hud("ScrapbookButton").theme_type_variation, &"LitBarButton")
	menu().open_page(Menu.Page.SCRAPBOOK)
	check(card("first_steps").get_node("%New").visible)
	same(card("first_steps").get_node("%Footer").text, Dates.day(shop.get_page_date(first)))
	await restart_game()
	same(hud("ScrapbookButton").theme_type_variation, &"BarButton")


func test_the_ending_comes_without_a_hand_and_play_goes_on():
	await add_game()
	var pages = {}
	for feat in shop.feats.slice(1, -1).filter(func(each): return not each.needs_hand()):
		pages[feat.id] = 5
	saves.progression.from_dict({"scrapbook_pages": pages, "auto_play": true})
	same(shop.get_feat_progress(shop.feats[-1]) + 1, shop.get_feat_goal(shop.feats[-1]))
	court.advance(36_000)
	same(_ids(shop.get_pages().slice(-2)), ["first_steps", "ending"])
	check(saves.progression.lifetime_hits > 200)


func test_a_feat_that_cannot_work_is_named():
	add_court()
	add_saves()
	var feat = CourtFeat.new()
	feat.id = "lost"
	feat.measure = CourtFeat.OWNED
	feat.subject = "pony"
	shop = CourtShop.new()
	shop.save_manager = saves
	shop.feats = [feat]
	add_child(shop)
	expect_logged('feat "lost" is left out: subject must be the id of an item, but is pony')


func _shown():
	return menu("Cards").get_children().filter(func(each): return each.visible)


func test_one_chapter_is_shown_and_it_opens_at_a_new_page():
	write_save({"soul_balance": 1e6})
	await add_game()
	menu().open_page(Menu.Page.SCRAPBOOK)
	for chapter in Feat.Chapter.values():
		menu("Chapters").get_child(chapter).pressed.emit()
		var feats = shop.feats.filter(func(feat): return feat.chapter == chapter)
		same(_shown().map(func(each): return each.feat), Array(feats))
	menu().hide()
	shop.buy(item("ridge"))
	menu().show()
	check(card("ridge") in _shown() and card("ridge", "New").visible)
	check(menu("Chapters").get_child(Feat.Chapter.PLACES).text.begins_with("Places 1/"))


func test_each_figure_says_whether_time_away_counts():
	await add_game()
	menu().open_page(Menu.Page.SCRAPBOOK)
	for button in menu("Chapters").get_children():
		button.pressed.emit()
	same(card("hits_1", "Footer").text, "0 of 1,000. Time away does not count")
	check(card("night_climb", "Footer").text.ends_with("Only time away counts"))
	check(card("moss", "Footer").text.ends_with("Time away counts a little"))
	check("away" not in card("everything", "Footer").text)
