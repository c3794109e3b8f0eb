extends "../support/suite.gd"
## A Court, a SaveManager and a CourtShop in a host's own scene.

const OWNING = {"soul_balance": 100, "auto_play": true, "purchases": {"taller": 1, "ball": 1}}

var _taller
var _extra_ball


func before():
	_taller = _make_item("taller", {"paddle_height": 6})
	_extra_ball = _make_item("ball", {})
	_extra_ball.extra_balls = 1


func _make_item(id, effects):
	var made = make_item(id)
	made.prices = [10, 10, 10]
	made.effects = effects
	return made


func _open_shop(save):
	write_save(save)
	add_court()
	add_saves()
	shop = CourtShop.new()
	shop.save_manager = saves
	shop.items = [_taller, _extra_ball]
	add_child(shop)


func _look():
	return [court.effective_config.paddle_height, court.get_balls().size(), player.is_idle]


func _orders(steps):
	var orders = [] if steps else [[]]
	for step in steps:
		for rest in _orders(steps.filter(func(other): return other != step)):
			orders.append([step] + rest)
	return orders


func test_any_order_of_wiring_gives_the_same_game():
	var steps = [
		func(): add_child(saves),
		func(): add_child(shop),
		func(): saves.court = court,
		func(): shop.save_manager = saves,
		func(): shop.items = [_taller, _extra_ball],
	]
	var checksums = {}
	for order in _orders(steps):
		write_save(OWNING)
		add_court()
		saves = SaveManager.new()
		shop = CourtShop.new()
		for step in order:
			step.call()
		check(shop.buy(_taller))
		court.advance(200)
		same(_look(), [102.0, 2, true])
		checksums[court.checksum()] = true
		for node in [shop, saves, court]:
			node.free()
	same(checksums.size(), 1)


func test_a_second_court_keeps_its_own_config_and_the_first_gets_its_own_back():
	_open_shop(OWNING)
	var first = court
	add_court()
	court.config.paddle_height = 50
	await frames()
	saves.court = court
	same(_look(), [56.0, 2, true])
	same([first.effective_config.paddle_height, first.get_balls().size()], [90.0, 1])


func test_progress_outlives_its_court_and_its_save_manager():
	_open_shop(OWNING)
	var progression = saves.progression
	court.free()
	await frames()
	check(shop.buy(_taller))
	add_court()
	saves.court = court
	same(_look(), [102.0, 2, true])
	saves.free()
	hit()
	hit()
	same([progression.soul_balance, read_save().soul_balance], [90, 90.0])


func test_a_hosts_edit_outlasts_a_purchase():
	_open_shop({"soul_balance": 100})
	court.config.paddle_speed = 999
	shop.buy(_taller)
	court.advance(1)
	same([court.config.paddle_speed, player.size.y], [999.0, 96.0])


func test_an_item_that_would_break_the_court_is_named_and_not_sold():
	_open_shop({"soul_balance": 100})
	var steadier = _make_item("steadier", {"partner_miss_chance": -0.01})
	shop.items.append(steadier)
	same([shop.buy(steadier), shop.can_buy(steadier), shop.buy(steadier)], [true, false, false])
	expect_logged('"steadier" is not sold: with it, partner_miss_chance')
	same([saves.progression.soul_balance, court.config.get_problem()], [90, ""])


func test_an_item_edited_in_place_or_taken_off_the_shelf_is_seen():
	_open_shop({"soul_balance": 100})
	_taller.effects["paddle_height"] = 20
	check(shop.buy(_taller))
	shop.items.erase(_extra_ball)
	same([court.effective_config.paddle_height, shop.can_buy(_extra_ball)], [110.0, false])


func test_a_second_shop_sells_nothing_until_the_first_is_freed():
	_open_shop({"soul_balance": 100})
	check(shop.buy(_taller))
	var home = CourtShopItem.new()
	home.id = "home"
	home.venue = CourtConfig.new()
	var stall = CourtShop.new()
	stall.save_manager = saves
	stall.items = [_make_item("faster", {"paddle_speed": 40}), home]
	add_child(stall)
	expect_logged("already has the shop")
	same([stall.buy(stall.items[0]), stall.get_venue(), shop.can_buy(_taller)], [false, null, true])
	shop.free()
	same(court.effective_config.paddle_height, 96.0)
	check(stall.buy(stall.items[0]))
	same([court.effective_config.paddle_speed, court.config], [600.0, home.venue])


func test_the_shop_of_a_scene_that_is_leaving_gives_way_at_once():
	_open_shop(OWNING)
	shop.queue_free()
	var next = CourtShop.new()
	next.save_manager = saves
	next.items = [_taller]
	add_child(next)
	same(_look(), [96.0, 1, true])


func test_replacing_the_progress_is_the_same_as_loading_it():
	_open_shop({})
	var loads = record(saves.loaded)
	var original = saves.progression
	hit()
	saves.progression.from_dict(OWNING)
	same([_look(), court.volley_count], [[96.0, 2, true], 0])
	saves.progression = ProgressionData.new().from_dict({"auto_play": false})
	hit()
	same([_look(), loads.size()], [[90.0, 1, false], 2])
	same([saves.progression.soul_balance, original.soul_balance], [1, 100])


func test_an_untyped_scripts_containers_are_accepted_and_wrong_ones_named():
	_open_shop({})
	same([shop.items, _taller.effects], [[_taller, _extra_ball], {"paddle_height": 6.0}])
	check(shop.items.is_typed() and _taller.effects.is_typed())
	shop.items = [5]
	expect_logged("items must each be")
	_taller.effects = {"gravity": "up"}
	expect_logged("gravity does not")
	same([shop.items.size(), _taller.effects.size()], [2, 1])


func test_a_faulty_item_gets_one_error_however_often_it_is_asked_about():
	_open_shop({"soul_balance": 100})
	shop.items = [_taller, _make_item("odd", {"gravity": NAN})]
	expect_logged('"odd" is not sold')
	var changes = record(shop.changed)
	shop.changed.connect(func(): return changes.size() < 50 and shop.items.all(shop.can_buy))
	shop.buy(_taller)
	same(changes.size(), 1)


func test_what_a_script_changed_in_place_counts_at_the_next_load_or_purchase():
	add_court()
	var home = court.config
	add_saves()
	shop = CourtShop.new()
	shop.save_manager = saves
	add_child(shop)
	shop.items.append(_taller)
	saves.progression.from_dict(OWNING)
	same(court.effective_config.paddle_height, 96.0)
	home.paddle_speed = 999
	home.sky_color = Color.RED
	shop.buy(_taller)
	same(
		[court.effective_config.paddle_speed, court.effective_config.sky_color], [999.0, Color.RED]
	)


func test_a_ball_scene_that_comes_late_dresses_the_balls_already_bought():
	_open_shop(OWNING)
	var model = Ball.new()
	model.plain_look = false
	var scene = PackedScene.new()
	scene.pack(model)
	model.free()
	shop.ball_scene = scene
	same(Array(court.get_balls()).map(func(each): return each.plain_look), [true, false])


func test_the_saved_mode_goes_to_the_paddle_that_ends_up_as_the_players():
	write_save({"auto_play": true})
	court = Court.new()
	add_child(court)
	add_saves()
	partner = Paddle.new()
	court.add_child(partner)
	partner.side = Paddle.PARTNER
	player = Paddle.new()
	court.add_child(player)
	same([player.is_idle, partner.is_idle], [true, false])
