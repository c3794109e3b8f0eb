extends "../support/suite.gd"
## Adds each example of docs/content.md to the game, as it is printed.


func _block(heading, language):
	var page = FileAccess.get_file_as_string(in_repo("docs/content.md"))
	return page.get_slice("## " + heading, 1).get_slice("```" + language + "\n", 1).get_slice(
		"```", 0
	)


func _load(heading):
	var path = "user://%s.tres" % heading.to_snake_case()
	write_text(
		path, _block(heading, "ini").replace("res://art/friends/fern.svg", "user://fern.tres")
	)
	return load(path)


func test_each_plays_and_is_shown():
	ResourceSaver.save(DPITexture.create_from_string(_block("A friend", "svg")), "user://fern.tres")
	write_save(fixture("everything_bought.json").merged({"soul_balance": 200_000_000}, true))
	var fern = _load("A friend")
	game = load("res://main.tscn").instantiate()
	shop = game.get_node("%Shop")
	shop.friends.append(fern)
	shop.items.append_array([_load("A ball"), _load("An upgrade")])
	var page = _load("A page")
	shop.feats.append(page)
	add_child(game)
	court = game.get_node("%Court")
	court.running = false
	check(shop.choose_partner(fern) and shop.buy(item("plum")) and shop.buy(item("plump")))
	var hitters = record(court.paddle_hit)
	court.advance(3600)
	same([court.get_paddle(Paddle.PARTNER).friend, court.get_balls()[0].radius], [fern, 13.0])
	check(hitters.count(court.get_paddle(Paddle.PARTNER)) > 10)
	court.advance(36_000)
	check(page in shop.get_pages())
	menu().toggle_page(Menu.Page.SHOP)
	menu("Balls").button_pressed = true
	await frames()
	check(card("plum").visible and card("plump").visible)
