extends "../support/suite.gd"
## What friends say, and how seldom.

const DAY = 8 * 3600
const MAX_LETTERS = 40

var _said = []
var _speech
var _bubble


func _open(save = {}):
	write_save(save)
	await add_game()
	court.running = false
	_speech = game.get_node("Speech")
	_bubble = hud("Bubble")
	_speech.spoken.connect(func(...parts): _said.append(parts))
	await frames()


## As if nobody had spoken for a long time.
func _hush():
	_bubble.hide()
	_speech._picker = LinePicker.new()
	_said.clear()


func test_every_friend_has_several_short_lines_of_their_own_for_every_occasion():
	await _open()
	var seen = {}
	var font = load("res://art/fonts/fredoka_medium.woff2")
	for friend in shop.friends:
		same(friend.lines.size(), LinePicker.OCCASIONS.size())
		for occasion in LinePicker.OCCASIONS:
			var lines = friend.lines.get(occasion, [])
			check(lines.size() >= 3, "%s has too few for %s" % [friend.id, occasion])
			var words = {"name": "Juniper"} if occasion.begins_with("sav") else {}
			if occasion in ["level", "record", "fall", "mark", "miss"]:
				words.count = 1000
			for line in lines:
				var text = line.format(words)
				check(text.length() <= MAX_LETTERS and "{" not in text and line not in seen, line)
				check(Array(text.to_utf32_buffer().to_int32_array()).all(font.has_char), line)
				seen[line] = true


func test_a_day_of_occasions_gets_few_lines_and_no_repeats():
	var picker = LinePicker.new()
	var pip = load("res://friends/pip.tres")
	var times = []
	var lines = {"miss": [], "slip": [], "mark": []}
	for now in range(0, DAY, 5):
		for occasion in lines:
			var line = picker.take_line(pip, occasion, now)
			if line:
				check(times.is_empty() or now - times[-1] >= 90, "too soon")
				check(lines[occasion].is_empty() or lines[occasion][-1] != line, "a repeat")
				times.append(now)
				lines[occasion].append(line)
	near(times.size() / 8.0, 20, 8)
	for occasion in lines:
		check(Array(pip.lines[occasion]).all(func(line): return line in lines[occasion]), occasion)


func test_the_one_who_missed_says_so_and_the_global_random_state_is_untouched():
	await _open()
	check(_bubble.visible, "the partner says hello")
	# The engine's particles draw on that state.
	settings().change(&"reduced_motion", true)
	_hush()
	seed(7)
	var expected = randi()
	seed(7)
	hit()
	miss()
	await frames()
	same(randi(), expected)
	same(_said.map(func(parts): return [parts[0].id, parts[1]]), [["pip", "miss"]])
	same(_bubble.get_node("%Line").text, _said[0][2])


func test_two_newcomers_say_hello_in_turn():
	await _open({"soul_balance": 100000000})
	_hush()
	shop.buy(item("extra_ball"))
	await frames(4)
	same(_said.size(), 1)
	_bubble._process(60.0)
	await frames()
	same(_said.map(func(parts): return parts[0]), Array(shop.friends.slice(1, 3)))


func test_a_save_from_behind_is_thanked():
	await _open(fixture("everything_bought.json"))
	_hush()
	var paddles = court.get_paddles().filter(func(each): return each.side == Paddle.PARTNER)
	court.ball_saved.emit(paddles[0], paddles[1], paddles[1].own_ball)
	await frames()
	same(_said, [])
	_speech._rng.seed = 1
	court.ball_saved.emit(paddles[1], paddles[0], ball)
	await frames()
	same(_said.map(func(parts): return parts.slice(0, 2)), [[paddles[0].friend, "saved"]])


func test_of_friends_who_rise_together_one_speaks():
	await _open(fixture("everything_bought.json"))
	_hush()
	for friend in shop.friends:
		shop.friend_leveled.emit(friend, 2)
	await frames()
	_bubble._process(60.0)
	await frames()
	same(_said.map(func(parts): return parts[1]), ["level"])


func test_nothing_is_said_about_a_catch_up():
	await _open()
	_hush()
	court.running = true
	player.is_idle = true
	await frames()
	var queued = []
	court.paddle_hit.connect(
		func(paddle, _ball):
			if court.catching_up and paddle.friend:
				paddle.slipped.emit(ball, false)
				queued.append(_speech._queue.size())
	)
	saves.clock_offset = 50
	await frames()
	check(queued and queued.max() == 0)


func test_nothing_is_said_while_minimized():
	await _open()
	_hush()
	game.get_node("%Stage").hide()
	hit()
	miss()
	game.get_node("%Stage").show()
	await frames()
	same(_said, [])


func test_the_bubble_stays_in_the_window_on_the_speakers_side():
	await _open(fixture("everything_bought.json"))
	for size in [DesktopWindow.DEFAULT_SIZE, DesktopWindow.MIN_SIZE]:
		get_window().size = size
		await frames()
		var area = game.get_node("%Hud").get_court_area()
		for paddle in court.get_paddles().filter(func(each): return each.friend != null):
			for line in ["Wow".repeat(30), "Hm."]:
				_bubble.say(paddle, line)
				await frames(3)
				check(_bubble.visible and area.encloses(_bubble.get_global_rect()), line)
			same(_bubble.global_position.x < area.get_center().x, paddle.side == Paddle.PLAYER)


func _click(point):
	get_viewport().push_input(left_press(point), true)
	await frames()


func test_a_friend_the_bear_and_the_audience_answer_a_click():
	await _open(fixture("everything_bought.json"))
	var sounds = record(game.get_node("%Sounds").played)
	for each in court.get_balls():
		each.launch(Vector2(0, -400), Vector2(300, 0))
	for paddle in court.get_paddles():
		_said.clear()
		await _click(paddle.global_position)
		same(paddle.get_node("Art/Face").mood, Face.Mood.PROUD)
		same(_said.map(func(parts): return parts[0]), [paddle.friend] if paddle.friend else [])
	var arts = game.get_node("%Stage/Keepsakes").get_children()
	var audience = arts.filter(func(art): return art.keepsake.cheers)[0]
	await _click(audience.to_global(audience._rects[3].get_center()))
	check(audience._hopping == 3 and audience._lift > 0.0)
	await _click(Vector2(480, 300))
	same(sounds.count(&"hello"), 9)
