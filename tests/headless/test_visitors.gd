extends "../support/suite.gd"
## Visitors and their presents, tricks, the ending, and saves from before them.


func _wish(number, best, age = 0):
	var layout = {"hoop": {"x": 120, "y": -60, "angle": 0}}
	return {
		"number": number,
		"goal": "rally",
		"amount": 20,
		"best": best,
		"made_at": int(Time.get_unix_time_from_system()) - age,
		"answer": {"venue": "ridge", "ball": "beach_ball", "partner": "pip", "layout": layout},
		"needs_ball": true,
	}


func _open(wishes, purchases = {}):
	purchases.merge({"hoop": 1, "ridge": 1, "beach_ball": 1})
	write_save({"purchases": purchases, "venue": "meadow", "wishes_waiting": wishes})
	await add_game()
	menu().open_page(Menu.Page.VISITORS)
	await frames()


func _press(index, part):
	menu("Cards").get_child(index).get_node("%" + part).pressed.emit()
	await frames()


func test_a_card_goes_to_the_wish_and_after_a_night_shows_how():
	await _open([_wish(1, 0), _wish(2, 0, 86_400)], {"extra_ball": 1})
	shop.choose_partner(shop.friends[1])
	shop.balls_in_play = 1
	same(
		menu("Cards").get_children().map(func(it): return it.get_node("%Hint").visible),
		[false, true]
	)
	check(game.get_node("%Visitors").get_first_rect().has_area())
	court.running = false
	await _press(1, "Hint")
	var arranger = game.get_node("%Arranging").arranger
	same([shop.get_venue(), shop.get_ball()], [item("ridge"), item("beach_ball")])
	same(shop.get_layout()[item("hoop")].position, Vector2(120, -60))
	var forecast = arranger.get_node("%Wishes")
	await until(func(): return "Fig's wish: A rally of 20" in forecast.text, 120.0)
	same([shop.get_partner().id, shop.balls_in_play], ["pip", 2])
	arranger.undo()
	same([shop.get_partner().id, shop.balls_in_play], ["moss", 1])
	same(shop.get_layout()[item("hoop")].position, item("hoop").home_position)
	court.advance(60 * 600)
	check(shop.get_wishes()[0].is_met and "came true" in hud("News").text)


func test_a_present_is_opened_handed_out_worn_and_kept():
	await _open([_wish(1, 20), _wish(2, 20)])
	await _press(0, "Go")
	check(menu("Present").visible and "Red Scarf" in menu("Gift").text)
	menu("HandOut").pressed.emit()
	await frames()
	card("pip", "Wear").pressed.emit()
	await restart_game()
	same(court.get_paddle(Paddle.PARTNER).get_node("Art").worn, item("scarf"))
	same([shop.get_wishes().size(), shop.get_next_gift()], [1, item("teapot")])
	check(shop.get_pages().any(func(feat): return feat.id == "first_wish"))


func test_presents_never_run_out_and_none_is_shown_in_the_shop_before_it_is_given():
	await _open([])
	menu().open_page(Menu.Page.SHOP)
	menu("Finished").button_pressed = true
	await frames()
	check(card("teapot") == null)
	for _visit in 30:
		check(shop.grant(shop.get_next_gift()))
	same(shop.get_level(item("thank_you_note")), 21)


func test_every_visitor_ball_and_friend_has_what_it_needs():
	await add_game()
	for visitor in load(GuestList.PATH).visitors:
		same(visitor.lines.keys(), ["chain", "pay", "rally", "thanks"])
	var kinds = shop.items.filter(func(each): return each.ball_kind and each.prices)
	for holder in kinds.map(func(each): return each.ball_kind) + shop.friends:
		var trick = Trick.among(holder.abilities)
		check(trick and trick.emblem and trick.title and trick.notes, holder.resource_path)
	for toy in shop.items.filter(func(each): return each.is_toy):
		var aims = toy.targets[0].abilities.any(func(ability): return ability.aims)
		check(toy.picture and toy.notes and aims == (toy.arm != null), toy.id)


func test_a_learned_trick_is_announced_and_shown_without_redrawing_the_stage():
	write_save(fixture("everything_bought.json"))
	await add_game()
	court.running = false
	var shown = record(game.get_node("%Tricks").shown)
	var changes = record(court.config_changed)
	var redraws = record(game.get_node("%Stage").style_changed)
	for _second in 600:
		court.advance(60)
	check(
		load("res://tricks/daydream.tres") in shown and changes.size() > 10 and redraws.is_empty()
	)
	var pip = shop.friends[0]
	saves.progression.from_dict(
		{"friend_volleys": {"pip": pip.level_volleys[pip.ability_level - 2] - 1}}
	)
	hit()
	miss()
	same(hud("News").text, "Pip has learned a trick: Dive")


func test_the_last_page_plays_the_ending_and_the_scrapbook_plays_it_again():
	await add_game()
	var pages = {}
	for feat in shop.feats.filter(func(each): return each.id not in ["ending", "first_toy"]):
		pages[feat.id] = 1
	saves.progression.from_dict({"scrapbook_pages": pages})
	game.get_node("%Hud").action_requested.emit(&"companion")
	shop.grant(item("hoop"))
	await frames()
	check(not game.has_node("Ending"))
	await seconds(1.1)
	await restart_game()
	game.get_node("%Hud").action_requested.emit(&"companion")
	await frames()
	check(game.has_node("Ending") and player.is_idle and not game.get_node("%Stage").visible)
	game.get_node("Ending/%Close").pressed.emit()
	await frames()
	check(not game.has_node("Ending") and game.get_node("%Stage").visible)
	menu().open_page(Menu.Page.SCRAPBOOK)
	menu().get_page(Menu.Page.SCRAPBOOK).chapter = Feat.Chapter.ENDING
	check(menu("WatchEnding").visible)
	menu("WatchEnding").pressed.emit()
	check(game.has_node("Ending") and not menu().visible)


func test_a_finished_game_from_before_toys_keeps_its_ending_and_has_toys_to_buy():
	var old = fixture("everything_bought.json")
	for toy in ["hoop", "signpost", "popper", "slingshot", "pillow", "whirlwind", "piggy_bank"]:
		old.purchases.erase(toy)
	old.purchases.erase("sky_lantern")
	write_save(old.merged({"scrapbook_pages": {"everything": 5, "ending": 6}}))
	await add_game()
	same(shop.get_pages().slice(0, 2).map(func(feat): return feat.id), ["ending", "everything"])
	check(not game.has_node("Ending") and shop.get_layout().is_empty())
	check(
		shop.start_preview(null, 7200.0).get_report().friendship_per_minute > old.idle_fp_per_minute
	)
	check(shop.buy(item("hoop")) and item("hoop") in shop.get_layout())
