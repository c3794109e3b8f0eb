extends "../support/suite.gd"
## Stalls, for a Court with or without a SaveManager.

## A Court can be this many ticks ahead of the wall clock or behind it, and evens that out later.
const MAX_DRIFT = 30


func before():
	add_court()
	court.running = true


func _exit_tree():
	Engine.time_scale = 1.0


## The ticks that fit in the time since `msec`. It is an upper bound that grows on a slow machine.
func _ticks_since(msec):
	return 60.0 * (Time.get_ticks_msec() - msec) / 1000.0


func test_every_court_catches_up_on_auto_play_at_the_time_scale():
	player.is_idle = true
	for has_saves in [false, true]:
		if has_saves:
			add_saves()
		for time_scale in [1.0, 0.5]:
			Engine.time_scale = time_scale
			var started = Time.get_ticks_msec()
			await frames(3)
			var before = court.tick_count
			OS.delay_msec(3000)
			await frames(3)
			var ticks = (court.tick_count - before) / time_scale
			check(ticks >= 3 * 60 - 1.5 * MAX_DRIFT, "only %d ticks" % ticks)
			check(ticks <= _ticks_since(started) + 1.5 * MAX_DRIFT, "as many as %d ticks" % ticks)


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
	var resumed = Time.get_ticks_msec()
	await frames()
	get_tree().paused = false
	await frames()
	check(court.tick_count - ticks <= _ticks_since(resumed) + MAX_DRIFT)
