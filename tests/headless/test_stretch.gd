extends "../support/suite.gd"
## The court in a very wide or very tall window.


func _court_share():
	var config = court.effective_config
	var half = config.side_band_x + config.run_off
	var height = config.bound_height + config.physics.arc_height_max
	var drawn = court.global_transform * Rect2(-half, -height, 2.0 * half, height)
	check(game.get_node("%Hud").get_court_area().grow(1.0).encloses(drawn))
	return drawn.size / game.size


func test_the_court_gets_the_room_and_the_figures_keep_their_shape():
	write_save(fixture("everything_bought.json"))
	await add_game()
	court.running = false
	same(court.scale, Vector2.ONE)
	for size in [Vector2i(1900, 330), Vector2i(500, 1000)]:
		get_window().size = size
		await frames(4)
		var share = _court_share()
		check(share.x > 0.7 and share.y > 0.4, share)
		for part in court.get_paddles() + court.get_balls() + court.get_targets():
			near(part.global_scale.aspect(), 1.0, 0.001)
		var body = player.global_transform * player.get_node("Art").get_body()
		near(body.size.y, player.size.y * court.global_scale.y, 0.01)
