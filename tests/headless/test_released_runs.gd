extends "../support/suite.gd"
## The same seed gives the run that f16cd0e gave: each signal, its tick and where everything was.

const RELEASED = "f16cd0e/"
const TICKS = 20 * 3600
const SEEDS = [1, 2026]
const UNTIMED = ["config_changed", "saved", "loaded"]

var _lines = []


func test_a_default_court_with_one_ball():
	await _check_runs("one ball", func(): player.is_idle = true)


func test_a_default_court_with_several_balls():
	for balls in [2, 4, 12]:
		await _check_runs("%d balls" % balls, _add_balls.bind(balls - 1))


func test_a_default_court_played_by_hand_and_handed_over():
	await _check_runs("by hand", _add_balls.bind(1), _play_by_hand)


func test_each_venue():
	for venue in ["meadow", "ridge", "moon_hill"]:
		await _check_runs(venue, _enter.bind(venue, 0))
		await _check_runs(venue + ", 3 balls", _enter.bind(venue, 2))


func _add_balls(count):
	player.is_idle = true
	for _extra in count:
		court.add_child(Ball.new())


func _enter(venue, extra_balls):
	court.config = load("res://venues/%s.tres" % venue)
	_add_balls(extra_balls)


func _play_by_hand():
	var hand = RandomNumberGenerator.new()
	hand.seed = 1
	while court.tick_count < TICKS:
		var action = "paddle_up" if ball.position.y < player.position.y else "paddle_down"
		Input.action_press(action)
		court.advance(1 + hand.randi() % 8)
		Input.action_release(action)
		if hand.randi() % 100 == 0:
			player.toggle_auto_play()
			court.advance(600)


func _check_runs(title, set_up, play = func(): court.advance(TICKS)):
	for rng_seed in SEEDS:
		add_court()
		court.rng_seed = rng_seed
		saves = SaveManager.new()
		saves.save_path = "user://%s %d.json" % [title, rng_seed]
		saves.court = court
		add_child(saves)
		set_up.call()
		await frames()
		_listen()
		play.call()
		var earned = saves.progression
		var report = court.rally_report(600)
		var run = {
			"signals": _lines.size(),
			"sha256": "\n".join(_lines).sha256_text(),
			"earned": [earned.soul_balance, earned.idle_fp_per_minute, earned.best_auto_volley],
			"report": [report.hits, report.rallies, report.friendship_per_minute],
		}
		var pinned = fixture(RELEASED + "runs.json")["%s, seed %d" % [title, rng_seed]]
		same(JSON.parse_string(JSON.stringify(run)), pinned)
		saves.free()
		court.free()


func _listen():
	_lines = []
	var nodes = [court, saves, player, partner] + Array(court.get_balls())
	var members = fixture(RELEASED + "members.json")
	for node in nodes:
		for member in members[node.get_class()]:
			var title = member.trim_prefix("signal ").get_slice("(", 0)
			if member.begins_with("signal ") and not title in UNTIMED:
				var source = [nodes.find(node), title]
				node.connect(title, func(...arguments): _note(source + arguments, nodes))


func _note(words, nodes):
	words = words.map(func(word): return nodes.find(word) if word is Node else word)
	var places = nodes.slice(2).map(func(node): return node.position)
	_lines.append("%d %s %s" % [court.tick_count, words, var_to_bytes(places).hex_encode()])
