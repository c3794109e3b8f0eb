extends "../support/suite.gd"
## Adds each example of docs/content.md to the game, as it is printed.


func _block(heading, language):
	var page = FileAccess.get_file_as_string(in_repo("docs/content.md"))
	return page.get_slice("## " + heading, 1).get_slice("```" + language + "\n", 1).get_slice(
		"```", 0
	)


func _load(heading):
	var path = "user://%s.tres" % heading.to_snake_case()
	var picture = "user://%s_picture.tres" % heading.to_snake_case()
	var text = _block(heading, "ini")
	for file in ["res://art/friends/fern.svg", "res://toys/bell.svg"]:
		if file in text:
			ResourceSaver.save(DPITexture.create_from_string(_block(heading, "svg")), picture)
			text = text.replace(file, picture)
	write_text(path, text)
	return load(path)


func test_each_plays_and_is_shown():
	write_save(fixture("everything_bought.json").merged({"soul_balance": 200_000_000}, true))
	var fern = _load("A friend")
	game = load("res://main.tscn").instantiate()
	shop = game.get_node("%Shop")
	shop.friends.append(fern)
	shop.items.append_array([_load("A ball"), _load("An upgrade")])
	shop.items.insert(0, _load("A toy"))
	var page = _load("A page")
	shop.feats.append(page)
	add_child(game)
	court = game.get_node("%Court")
	court.running = false
	check(shop.choose_partner(fern) and shop.buy(item("plum")) and shop.buy(item("plump")))
	check(shop.buy(item("bell")) and item("bell") in shop.get_layout())
	var starts = record(court.ability_started)
	var hitters = record(court.paddle_hit)
	court.advance(3600)
	same([court.get_paddle(Paddle.PARTNER).friend, court.get_balls()[0].radius], [fern, 13.0])
	check(hitters.count(court.get_paddle(Paddle.PARTNER)) > 10)
	court.advance(36_000)
	check(item("bell").targets[0].abilities[0] in starts)
	check(page in shop.get_pages())
	menu().toggle_page(Menu.Page.SHOP)
	menu("Balls").button_pressed = true
	await frames()
	check(card("plum").visible and card("plump").visible)
