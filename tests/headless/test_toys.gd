extends "../support/suite.gd"
## The addon's toys, gifts and wishes, in a project of someone else's.


func before():
	add_court()
	court.config = CourtConfig.new()
	court.config.toy_slots = 2
	add_saves()
	shop = CourtShop.new()
	shop.items = ["hoop", "sign", "drum"].map(_make_toy)
	shop.items[1].targets[0].abilities = [
		load("res://addons/idle_court/example/abilities/aim.tres")
	]
	shop.save_manager = saves
	add_child(shop)
	saves.award(100)
	check(shop.buy(item("hoop")) and shop.buy(item("sign")))


func _make_toy(id):
	var toy = make_item(id)
	toy.is_toy = true
	toy.targets = [CourtTargetSpot.new()]
	return toy


func _target_of(id):
	return court.get_targets().filter(func(target): return target.toy == item(id))[0]


func test_a_default_court_has_no_slot_and_no_wish():
	court.config = CourtConfig.new()
	check(not shop.place(item("hoop"), Vector2(0, -100), 0.0))
	same([shop.get_layout(), court.get_targets(), shop.max_wishes], [{}, [], 0])


func test_a_placed_toy_has_nodes_and_is_saved():
	var changes = record(shop.changed)
	check(shop.place(item("sign"), Vector2(-120, -60), 25.0) and shop.put_away(item("hoop")))
	same(shop.get_layout(), {item("sign"): {"position": Vector2(-120, -60), "angle": 25.0}})
	same([_target_of("sign").position, _target_of("sign").angle], [Vector2(-120, -60), 25.0])
	same([court.get_targets().size(), changes.size()], [1, 2])
	await until(
		func(): return read_save().get("toy_layouts", {}).get("", {}).get("hoop", 1) == null
	)


func test_a_refusal_names_its_cause_and_changes_nothing():
	shop.buy(item("drum"))
	var layout = shop.get_layout()
	for case in [
		["hoop", Vector2(0, 40), "off_court"],
		["hoop", Vector2(NAN, 0), "off_court"],
		["hoop", Vector2(-300, -150), "on_paddle_line"],
		["hoop", layout[item("sign")].position, "on_toy"],
		["drum", Vector2(200, -50), "no_slot"],
	]:
		same(shop.get_place_problem(item(case[0]), case[1]), case[2])
		check(not shop.place(item(case[0]), case[1], 0.0))
	same(shop.get_place_problem(_make_toy("stranger"), Vector2(200, -50)), "not_owned")
	check(not (shop.place(null, Vector2.ZERO) or shop.put_away(item("drum")) or shop.grant(null)))
	check(not shop.set_layout({"hoop": Vector2.ZERO}))
	expect_logged("each key must be a CourtShopItem")
	same(shop.get_layout(), layout)


func test_a_layout_can_be_kept_previewed_and_brought_back():
	var layout = shop.get_layout()
	var paths = shop.get_toy_paths({item("sign"): {"position": Vector2(0, -40), "angle": 45}})
	same(paths.map(func(path): return path.toy), [item("sign"), item("sign")])
	near(paths[1].points[10].x, -paths[1].points[10].y - 40.0, 0.1)
	check(shop.set_layout({}) and court.get_targets().is_empty() and shop.set_layout(layout))
	same(shop.get_layout(), layout)
	ball.launch(Vector2(100, -20), Vector2(300, 0))
	near(shop.get_ball_path()[-1].x, 285.0, 4.0)


func test_a_change_of_config_moves_a_toy_out_of_the_way():
	shop.place(item("hoop"), Vector2(250, -100))
	court.config.paddle_x = 200.0
	court.advance(1)
	check(_target_of("hoop").position.x <= 167.0)


func test_gifts_requirements_and_endless_levels():
	var gift = make_item("gift")
	gift.prices = []
	gift.is_gift = true
	var star = make_item("star")
	star.requires = gift
	star.price_growth = 2.0
	shop.items.append_array([gift, star])
	var purchases = record(shop.purchased)
	check(not shop.buy(star) and shop.is_locked(star) and not shop.is_owned(gift))
	check(shop.grant(shop.get_next_gift()) and shop.buy(star) and shop.buy(star))
	same([shop.get_price(star), shop.get_next_gift(), purchases], [40, null, [star, star]])
	same(saves.progression.soul_balance, 50)
	star.requires = make_item("stranger")
	check(not shop.buy(star))
	expect_logged('requires "stranger", which nothing can unlock')


func test_a_wish_comes_in_the_background_and_a_night_with_its_answer_meets_it():
	var made = record(shop.wish_made)
	var met = record(shop.wish_met)
	court.config.chain_multiplier = 4.0
	shop.set_layout({})
	shop.max_wishes = 1
	await until(func(): return made, 300.0)
	var wish = made[0]
	check(wish.amount > 1 and not wish.is_met and not shop.close_wish(wish, null))
	check(shop.use_answer(wish) and not shop.get_layout().is_empty())
	var nights = record(saves.away_played)
	saves.max_offline_seconds = 3 * 8 * 3600
	await seconds(1.1)
	saves.clock_offset += 3 * 8 * 3600
	await until(func(): return nights and met, 120.0)
	same(Array(nights[0].wishes), [1])
	check(nights[0].toy_hits.values().max() > 100)
	await until(func(): return read_save().absences_played)
	check(read_save().wishes_waiting[0].best >= wish.amount)
	check(shop.close_wish(wish, item("drum")) and shop.is_owned(item("drum")))
	same(shop.get_wishes(), [])


func test_the_manuals_script_moves_a_toy_to_a_click():
	var script = GDScript.new()
	var page = FileAccess.get_file_as_string(in_repo("docs/toys.md"))
	script.source_code = page.get_slice("```gdscript", 1).get_slice("```", 0)
	script.reload()
	shop.set_script(script)
	shop._unhandled_input(left_press(court.to_global(Vector2(150, -60))))
	same(shop.get_layout()[item("hoop")], {"position": Vector2(150, -60), "angle": 30.0})
