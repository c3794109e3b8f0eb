extends "../support/suite.gd"
## Stalls, for a Court with or without a SaveManager.


func before():
	add_court()
	court.running = true


func _exit_tree():
	Engine.time_scale = 1.0


## Stalls for real, and returns the ticks played for each second of the wall's.
func _stall():
	await frames(3)
	var started = [court.tick_count, Time.get_ticks_msec()]
	OS.delay_msec(3000)
	await frames(3)
	return 1000.0 * (court.tick_count - started[0]) / (Time.get_ticks_msec() - started[1])


func test_every_court_catches_up_on_auto_play_at_the_time_scale():
	player.is_idle = true
	for has_saves in [false, true]:
		if has_saves:
			add_saves()
		for time_scale in [1.0, 0.5]:
			Engine.time_scale = time_scale
			# Up to half a second of lead or lag is left for later frames.
			near(await _stall(), 60.0 * time_scale, 15.0 * time_scale)


func test_a_stall_by_hand_leaves_the_rally_as_it_was():
	hit()
	await frames(3)
	# A third of a second from a miss, which is less than the engine reports of a stall.
	ball.launch(Vector2(-260, -280), Vector2(-300, 0))
	OS.delay_msec(1500)
	await frames(3)
	same([court.volley_count, ball.state], [1, Ball.PLAY_NORMAL])


func test_a_stall_under_the_stand_in_is_played_by_auto_play():
	add_saves()
	player.standing_in = true
	await frames()
	saves.clock_offset = 50
	player.standing_in = false
	await frames()
	var twin = saves.progression
	var played = [twin.lifetime_hits, twin.soul_balance, twin.best_manual_volley]
	var ticks = court.tick_count
	add_court()
	player.is_idle = true
	var hits = record(court.paddle_hit)
	court.advance(ticks)
	check(hits.size() > 20)
	same(played, [hits.size(), hits.size() >> 1, 0])


func test_a_court_with_no_save_manager_does_not_make_up_for_a_pause():
	player.is_idle = true
	await frames()
	get_tree().paused = true
	var ticks = court.tick_count
	await seconds(1.5)
	get_tree().paused = false
	await frames()
	near(court.tick_count - ticks, 0, 30)
