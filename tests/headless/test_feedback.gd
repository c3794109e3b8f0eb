extends "../support/suite.gd"
## Sounds, faces, particles and motion.

var _sounds = []


func before():
	await add_game()
	court.running = false
	game.get_node("%Sounds").played.connect(func(sound, pitch): _sounds.append([sound, pitch]))


func _moods():
	return game.find_children("Face").map(func(face): return face.mood)


func _bursts():
	return game.find_children("*", "CPUParticles2D", true, false)


func test_the_pitch_climbs_through_a_streak_and_a_record_is_cheered_once():
	for _hit in 12:
		hit()
		await frames(1)
	miss()
	hit()
	var hits = _sounds.filter(func(sound): return sound[0] == "hit")
	check(hits[0][1] < hits[5][1] and hits[5][1] < hits[11][1] and hits[12][1] == hits[0][1])
	var names = _sounds.map(func(sound): return sound[0])
	same(names.filter(func(each): return each != "hit"), [&"record", &"mark", &"miss", &"low_fall"])


func test_a_tone_is_audible_unclipped_and_ends_in_silence():
	var bytes = Chime.make([12, 16, 19, 24], 0.08, 0.45).data
	var samples = range(0, bytes.size(), 2).map(func(at): return absi(bytes.decode_s16(at)))
	check(samples.max() > 5000 and samples.max() < 32000 and samples[0] + samples[-1] < 5)


## Calls `probe` after each hit of a 50-second catch-up, and returns its answers.
func _during_a_catch_up(probe):
	var answers = []
	court.running = true
	player.is_idle = true
	await frames()
	var on_hit = func(..._arguments):
		if court.catching_up:
			answers.append(probe.call())
	court.paddle_hit.connect(on_hit)
	saves.clock_offset = 50
	await frames()
	check(answers.size() > 4, "too little was caught up")
	return answers


func test_catching_up_is_silent_and_has_no_particles():
	var counts = await _during_a_catch_up(func(): return _sounds.size() + _bursts().size())
	same(counts.max(), 0)


func test_looking_away_mutes_unless_asked_not_to():
	game.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_OUT)
	hit()
	same(_sounds.size(), 0)
	settings().change(&"mute_when_unfocused", false)
	hit()
	same(_sounds.size(), 1)


func test_the_paddles_react_to_hits_records_and_misses():
	hit()
	same(_moods(), [Face.Mood.GLAD, Face.Mood.CALM])
	for _hit in 5:
		hit()
	same(_moods(), [Face.Mood.PROUD, Face.Mood.PROUD])
	miss()
	same(_moods(), [Face.Mood.STARTLED, Face.Mood.SORRY])


func test_reduced_motion_stills_the_trail_the_bounce_and_the_particles():
	court.running = true
	for is_reduced in [true, false]:
		settings().change(&"reduced_motion", is_reduced)
		hit()
		await frames(3)
		same(ball.get_node("Trail").points.is_empty(), is_reduced)
		same(player.get_node("Art").scale == Vector2.ONE, is_reduced)
		same(_bursts().is_empty(), is_reduced)


func test_a_hit_sends_up_a_heart_and_a_record_bursts_into_stars():
	hit()
	var heart = _bursts()[0]
	same([_bursts().size(), heart.amount, heart.emitting], [1, 1, true])
	same(heart.color, court.config.player_color)
	check(heart.direction.x > 0.0 and heart.direction.y < 0.0, "it rises over the court")
	for _hit in 4:
		hit()
	var stars = _bursts().filter(func(burst): return burst.amount > 1)
	var colors = [court.config.player_color, shop.get_partner().color]
	same(stars.map(func(burst): return burst.color), colors)
	await until(func(): return _bursts().is_empty(), 5.0)


func test_a_hidden_stage_drops_its_particles_and_starts_none():
	hit()
	game.get_node("%Stage").hide()
	hit()
	await frames()
	same(_bursts(), [])
