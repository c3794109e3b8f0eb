extends "../support/suite.gd"
## Sounds, faces and motion.

var _sounds = []


func before():
	await add_game()
	court.running = false
	game.get_node("%Sounds").played.connect(func(sound, pitch): _sounds.append([sound, pitch]))


func _moods():
	return game.find_children("Face").map(func(face): return face.mood)


func test_the_pitch_climbs_through_a_streak_and_a_record_is_cheered_once():
	for _hit in 12:
		hit()
	miss()
	hit()
	var hits = _sounds.filter(func(sound): return sound[0] == "hit")
	check(hits[0][1] < hits[5][1] and hits[5][1] < hits[11][1] and hits[12][1] == hits[0][1])
	same(_sounds.filter(func(sound): return sound[0] != "hit"), [[&"record", 1.0], [&"miss", 1.0]])


func test_a_tone_is_audible_unclipped_and_ends_in_silence():
	var bytes = Chime.make([12, 16, 19, 24], 0.08, 0.45).data
	var samples = range(0, bytes.size(), 2).map(func(at): return absi(bytes.decode_s16(at)))
	check(samples.max() > 5000 and samples.max() < 32000 and samples[0] + samples[-1] < 5)


func test_catching_up_is_silent():
	court.running = true
	player.is_idle = true
	await frames()
	saves.clock_offset = 50
	await frames()
	# The ticks that follow are live, and one of them may be a hit and a record.
	check(saves.progression.lifetime_hits > 8 and _sounds.size() <= 2)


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


func test_reduced_motion_stills_the_trail_and_the_bounce():
	court.running = true
	for is_reduced in [true, false]:
		settings().change(&"reduced_motion", is_reduced)
		hit()
		await frames(3)
		same(ball.get_node("Trail").points.is_empty(), is_reduced)
		same(player.get_node("Art").scale == Vector2.ONE, is_reduced)
