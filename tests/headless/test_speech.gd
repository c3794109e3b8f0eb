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
	_speech = game.get_node("%Stage/Speech")
	_bubble = _speech.get_node("Bubble")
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
	_bubble.get_parent()._rng.seed = 1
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


func test_the_bubble_stays_in_the_window_and_keeps_its_text_size():
	await _open(fixture("everything_bought.json"))
	for area in [Rect2(0, 0, 960, 580), Rect2(0, 0, 480, 270)]:
		game.get_node("%Stage").fit(area)
		for paddle in court.get_paddles().filter(func(each): return each.friend != null):
			for line in ["Hm.", "Wow".repeat(60)]:
				_bubble.say(paddle, line)
				await frames()
				check(area.grow(1).encloses(_bubble.get_global_rect()), _bubble.get_global_rect())
				near(_bubble.get_global_transform().get_scale().x, 1.0, 0.001)


func test_the_bubble_leaves_the_audience_in_view():
	await _open(fixture("everything_bought.json"))
	var stage = game.get_node("%Stage")
	stage.fit(Rect2(0, 0, 960, 580))
	_bubble.say(court.get_paddle(Paddle.PARTNER), "Hm.")
	check(_bubble.get_global_rect().end.y < stage.position.y)
