extends "../support/suite.gd"
## However much is played in one frame, the effects that it starts are few.

## Five minutes, in which four balls make hundreds of hits and misses.
const TICKS = 5 * 60 * 60
const MAX_TWEENS = 40
const MAX_NEW_OBJECTS = 200
const MAX_NEW_DEFERRED_BYTES = 4096


func before():
	write_save(fixture("everything_bought.json"))
	await add_game()
	court.running = false
	court.rng_seed = 1
	player.is_idle = true


## Tweens, timers, sound playbacks and particle emitters are all objects.
func _check_few_effects(play):
	var hits = saves.progression.lifetime_hits
	var objects = Performance.get_monitor(Performance.OBJECT_COUNT)
	var deferred = Performance.get_monitor(Performance.MEMORY_MESSAGE_BUFFER_MAX)
	await play.call()
	objects = Performance.get_monitor(Performance.OBJECT_COUNT) - objects
	deferred = Performance.get_monitor(Performance.MEMORY_MESSAGE_BUFFER_MAX) - deferred
	var tweens = get_tree().get_processed_tweens().size()
	check(saves.progression.lifetime_hits - hits > 400, "too little was played")
	check(tweens <= MAX_TWEENS, "%d tweens" % tweens)
	check(objects <= MAX_NEW_OBJECTS, "%d new objects" % objects)
	check(deferred <= MAX_NEW_DEFERRED_BYTES, "%d bytes of deferred calls" % deferred)


func test_minutes_in_one_frame_start_few_effects():
	var sounds = record(game.get_node("%Sounds").played)
	await _check_few_effects(court.advance.bind(TICKS))
	same([sounds.count(&"hit"), sounds.count(&"miss")], [1, 1])


func test_the_pages_that_follow_the_play_add_none():
	for page in [Menu.Page.SHOP, Menu.Page.RECORDS]:
		menu().toggle_page(page)
		await frames(3)
		await _check_few_effects(court.advance.bind(TICKS))


func test_they_do_not_pile_up_over_the_frames_of_a_pause():
	get_tree().paused = true
	# The mixer frees a sound in its own time, so the count would depend on the frame rate.
	settings().change(&"volume", 0.0)
	var play = func():
		for _frame in 60:
			court.advance(TICKS / 60)
			await frames(1)
	await _check_few_effects(play)


func test_effects_start_again_on_a_later_frame():
	court.advance(TICKS)
	await frames()
	var sounds = record(game.get_node("%Sounds").played)
	var tweens = get_tree().get_processed_tweens()
	hit()
	check(&"hit" in sounds or &"high_hit" in sounds)
	check(get_tree().get_processed_tweens().any(func(tween): return tween not in tweens))
