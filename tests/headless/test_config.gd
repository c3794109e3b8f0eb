extends "../support/suite.gd"
## `config` is the host's, and `effective_config` is that plus what is owned.


func before():
	write_save({"soul_balance": 100})
	add_court()
	add_saves()
	shop = CourtShop.new()
	shop.save_manager = saves
	shop.items = ["taller", "double", "ball", "hill", "lake"].map(make_item)
	item("taller").effects = {"paddle_height": 20}
	item("double").multipliers = {"friendship_per_hit": 2}
	item("ball").extra_balls = 1
	for venue in [["hill", 250], ["lake", 200]]:
		item(venue[0]).venue = CourtConfig.new()
		item(venue[0]).venue.bound_height = venue[1]
	add_child(shop)


func _bounds():
	return [item("hill").venue.bound_height, item("lake").venue.bound_height]


func test_a_boost_across_a_purchase_leaves_the_upgrade_whole():
	court.config.friendship_per_hit *= 5
	shop.buy(item("double"))
	same(court.effective_config.friendship_per_hit, 10.0)
	court.config.friendship_per_hit /= 5
	hit()
	same([court.config.friendship_per_hit, saves.progression.soul_balance], [1.0, 92])


func test_a_held_config_and_a_held_effective_config_stay_live():
	var config = court.config
	var effective = court.effective_config
	shop.buy(item("taller"))
	config.paddle_speed = 123
	court.advance(1)
	same([effective.paddle_speed, effective.paddle_height], [123.0, 110.0])
	same([court.config, config.paddle_height], [config, 90.0])


func test_the_effective_config_refuses_an_edit_and_its_copy_takes_one():
	shop.buy(item("taller"))
	court.effective_config.paddle_height = 5
	expect_logged("effective_config is read-only")
	court.config = court.effective_config
	expect_logged("cannot be its own effective_config")
	var copy = court.effective_config.duplicate()
	copy.paddle_height += 1
	same([court.effective_config.paddle_height, copy.paddle_height], [110.0, 111.0])


func test_an_assigned_config_keeps_the_upgrades_and_stands_in_until_the_next_choice():
	var own = court.config
	for id in ["taller", "hill"]:
		shop.buy(item(id))
	same(court.config, item("hill").venue)
	var other = CourtConfig.new()
	court.config = other
	shop.buy(item("double"))
	same([court.config, player.size.y, shop.get_venue()], [other, 110.0, item("hill")])
	shop.choose_venue(item("hill"))
	same([court.config, court.effective_config.bound_height], [item("hill").venue, 250.0])
	saves.reset_progress()
	same([court.config, own.paddle_height, other.paddle_height], [own, 90.0, 90.0])


func test_a_config_that_the_upgrades_make_impossible_is_named():
	item("taller").effects = {"paddle_x": 40}
	shop.buy(item("taller"))
	court.config.side_band_x = 320
	court.advance(1)
	expect_logged("side_band_x must be at least 349")
	same(court.effective_config.side_band_x, 360.0)


func test_a_packed_level_gets_its_upgrades_and_its_balls_once():
	for id in ["taller", "ball"]:
		shop.buy(item(id))
	for _round in 3:
		for child in court.get_children():
			child.owner = court
		var scene = PackedScene.new()
		scene.pack(court)
		expect_logged("used as default value")
		court.free()
		court = scene.instantiate()
		add_child(court)
		saves.court = court
		await frames()
		same([court.get_paddle(Paddle.PLAYER).size.y, court.get_balls().size()], [110.0, 2])


func test_a_restore_selects_the_snapshots_venue_and_undoes_only_the_edits_since():
	shop.buy(item("hill"))
	court.config.bound_height = 260
	var start = court.snapshot()
	court.config.bound_height = 270
	shop.buy(item("lake"))
	court.config.bound_height += 5
	court.restore(start)
	same([court.config, _bounds()], [item("hill").venue, [260.0, 200.0]])


func test_a_restore_brings_back_a_config_that_stood_in_for_the_venues():
	shop.buy(item("hill"))
	var other = CourtConfig.new()
	court.config = other
	var start = court.snapshot()
	shop.buy(item("lake"))
	court.restore(start)
	same([court.config, shop.get_venue(), _bounds()], [other, item("hill"), [250.0, 200.0]])


func test_another_courts_snapshot_never_changes_a_venue():
	shop.buy(item("hill"))
	court.config = CourtConfig.new()
	var theirs = court.snapshot()
	add_court()
	saves.court = court
	check(court.restore(theirs))
	same([court.effective_config.bound_height, _bounds()], [300.0, [250.0, 200.0]])


func test_a_venue_that_is_edited_on_every_frame_is_no_change_to_the_shop():
	shop.buy(item("hill"))
	var changes = record(shop.changed)
	for _frame in 5:
		court.config.bound_height += 1
		shop.items.map(shop.can_buy)
	shop.buy(item("lake"))
	shop.choose_venue(item("hill"))
	same([changes.size(), court.effective_config.bound_height], [2, 255.0])


func test_a_restore_puts_back_the_physics_and_leaves_the_one_assigned_since():
	var physics = court.config.physics
	var moon = CourtPhysics.new()
	moon.arc_bend = 100
	var start = court.snapshot()
	court.config.physics = moon
	court.restore(start)
	same([court.config.physics, moon.arc_bend], [physics, 100.0])


func test_each_snapshot_in_one_venue_keeps_its_own_state_of_the_others():
	for id in ["lake", "hill"]:
		shop.buy(item(id))
	var start = court.snapshot()
	for _attempt in 2:
		shop.choose_venue(item("lake"))
		court.config.bound_height += 5
		shop.choose_venue(item("hill"))
		court.advance(1)
		court.snapshot()
		same(_bounds(), [250.0, 205.0])
		court.restore(start)


func test_a_restore_undoes_choosing_the_same_venue_again():
	shop.buy(item("hill"))
	var copy = court.config.duplicate(true)
	court.config = copy
	var start = court.snapshot()
	shop.choose_venue(item("hill"))
	court.restore(start)
	same(court.config, copy)


func test_a_very_old_snapshot_undoes_edits_but_spares_a_config_assigned_since():
	var own = court.config
	var start = court.snapshot()
	for _tick in 1100:
		own.gravity += 1
		court.advance(1)
		court.snapshot()
	court.restore(start)
	same([court.config, own.gravity], [own, 980.0])
	var other = CourtConfig.new()
	other.gravity = 222
	court.config = other
	court.restore(start)
	same([court.config.gravity, other.gravity], [980.0, 222.0])


func test_a_preview_follows_an_edit_of_the_venue_with_or_without_a_court():
	shop.buy(item("hill"))
	court.config.friendship_per_hit = 5
	same(shop.start_preview(item("hill"), 600).get_report(), court.rally_report(600))
	saves.court = null
	item("hill").venue.friendship_per_hit = 7
	shop.can_buy(item("hill"))
	same(shop.get_changes(item("double")), {"friendship_per_hit": [7.0, 14.0]})


func test_choosing_nothing_is_refused():
	same([shop.choose_venue(null), shop.choose_ball(null)], [false, false])
	check(not shop.choose_partner(null))
