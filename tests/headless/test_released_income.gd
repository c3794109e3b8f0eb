extends "../support/suite.gd"
## A save from f16cd0e never earns less than it did. Its shop is played again from the fixture.

const HOURS = 4


func test_no_corner_of_its_shop_earns_less():
	var released = fixture("f16cd0e/shop.json")
	await add_game()
	court.running = false
	court.rng_seed = 1
	for corner in 16:
		var levels = {}
		for id in released:
			levels[id] = released[id].levels if corner >> levels.size() & 1 else 0
		for venue in ["meadow", "ridge", "moon_hill"]:
			for extra_balls in [0, 1, 3]:
				var seconds = HOURS * 3600 / (1 + 3 * extra_balls)
				var old = _start_released(released, levels, venue, extra_balls, seconds)
				var purchases = levels.merged({venue: 1, "extra_ball": extra_balls})
				saves.progression.from_dict({"version": 1, "purchases": purchases, "venue": venue})
				var rates = [court.rally_report(seconds), old.get_report()].map(
					func(report): return report.friendship_per_minute
				)
				check(rates[0] >= rates[1], "%s: %s" % [purchases, rates])
				same(court.get_paddles().size(), 2 + 2 * extra_balls)


func _start_released(released, levels, venue, extra_balls, seconds):
	var old = Court.new()
	old.rng_seed = 1
	old.config = load("res://venues/%s.tres" % venue).duplicate()
	for id in levels:
		for field in released[id].effects:
			old.config[field] += levels[id] * released[id].effects[field]
	for node in (
		[Paddle.new(), Paddle.new()] + range(1 + extra_balls).map(func(_n): return Ball.new())
	):
		old.add_child(node)
	var study = old.start_rally_study(seconds)
	old.free()
	return study
