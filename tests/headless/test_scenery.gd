extends "../support/suite.gd"
## Each venue's look, its targets and the keepsakes.

const MARKS = 12

var _stage


func before():
	write_save({"soul_balance": 9e15})
	await add_game()
	court.running = false
	_stage = game.get_node("%Stage")


func _venues():
	return shop.items.filter(func(each): return each.venue != null)


func _enter(venue):
	shop.buy(venue)
	check(shop.choose_venue(venue))
	await frames()


func _hand_targets(is_lit):
	return court.get_targets().filter(func(each): return each.for_hand and each.lit == is_lit)


func test_each_venue_has_scenery_of_its_own_whatever_its_sky():
	var seen = []
	for venue in _venues():
		await _enter(venue)
		court.config.sky_color = Color.RED
		court.advance(0)
		check(_stage.scenery == venue.venue.scenery and _stage.scenery not in seen, venue.id)
		var arts = _stage.get_node("Backdrop").get_children()
		same(arts.map(func(art): return art.layer), _stage.scenery.layers)
		seen.append(_stage.scenery)
	check(seen.size() >= 5)


func test_every_mark_has_a_new_sky_that_is_pale_or_dark():
	for venue in _venues():
		var last = Color.TRANSPARENT
		for marks in MARKS:
			var sky = venue.venue.scenery.get_sky(venue.venue.sky_color, marks)
			var where = "%s at mark %d" % [venue.id, marks]
			check(absf(sky.get_luminance() - 0.55) > 0.2, where + " would hide a friend")
			check(Vector3(sky.r - last.r, sky.g - last.g, sky.b - last.b).length() > 0.07, where)
			last = sky


func test_text_changes_to_stand_out_from_the_sky():
	same(hud("Counter").modulate, court.config.line_color)
	court.config.sky_color = Color.MIDNIGHT_BLUE
	court.advance(0)
	check(hud("Counter").modulate.get_luminance() > 0.8)


func test_a_plain_config_and_a_half_made_scenery_are_drawn():
	court.config = CourtConfig.new()
	court.advance(0)
	await frames()
	same(_stage.scenery, Stage.PLAIN_SCENERY)
	var layer = SceneryLayer.new()
	layer.skylines.assign([null, Skyline.new()])
	layer.props.assign([null, SceneryProp.new()])
	var venue = Venue.new()
	venue.scenery = Scenery.new()
	venue.scenery.layers.assign([null, layer])
	court.config = venue
	court.advance(0)
	await frames()
	same(_stage.get_node("Backdrop").get_child_count(), 1)


func test_only_the_lit_target_invites_and_only_a_hand():
	var lit = _hand_targets(true)[0].get_node("Art")
	var unlit = _hand_targets(false)[0].get_node("Art")
	check(lit.visible and lit.get_node("Ring").visible and not unlit.visible)
	player.is_idle = true
	check(not lit.visible and not unlit.visible)


func test_a_hit_target_is_heard_and_seen_and_the_next_invites():
	var sounds = record(game.get_node("%Sounds").played)
	var target = _hand_targets(true)[0]
	hit()
	ball.launch(target.position - Vector2(target.radius + 20.0, 0.0), Vector2(600, 0))
	court.advance(3)
	check(&"target" in sounds)
	var bursts = _stage.get_node("Particles").get_children()
	check(bursts.any(func(burst): return burst.position == target.position))
	check(not target.get_node("Art/Ring").visible)
	check(_hand_targets(true)[0].get_node("Art/Ring").visible)


func test_each_level_of_a_keepsake_adds_a_prop():
	var arts = _stage.get_node("Keepsakes").get_children()
	check(arts.size() >= 4)
	for art in arts:
		same(art.count, 0)
		for level in art.keepsake.prices.size():
			check(shop.buy(art.keepsake))
			same(art.count, level + 1)
	saves.reset_progress()
	await frames()
	same(arts.map(func(art): return art.count).max(), 0)


func test_no_keepsake_stands_where_the_balls_fly():
	saves.import_save(in_repo("tests/fixtures/everything_bought.json"))
	await frames()
	var config = court.effective_config
	var top = config.bound_height + config.physics.arc_height_max
	var play = Rect2(-config.side_band_x, -top, 2.0 * config.side_band_x, top)
	for art in _stage.get_node("Keepsakes").get_children():
		check(art._rects and not art._rects.any(play.intersects), art.keepsake.id)
	check(not (court.global_transform * play).intersects(hud("Counter").get_global_rect()))
