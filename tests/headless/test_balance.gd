extends "../support/suite.gd"
## Plays the shipped venues and prices. The scene stays out of the tree, so no save is opened.

const HOUR = 3600.0
## Two 24-hour reports of the same court differ by up to this share, by chance alone.
const NOISE = 0.015
## Two hours of play and the most that time away pays.
const MINUTES_A_DAY = 120 + 480

var _venues


func before():
	game = load("res://main.tscn").instantiate()
	court = game.get_node("%Court")
	shop = game.get_node("%Shop")
	court.rng_seed = 1
	_venues = shop.items.filter(func(item): return item.venue != null)


func _exit_tree():
	game.free()


func _set_up(venue, levels):
	var progression = ProgressionData.new().from_dict({"purchases": levels})
	court.config = shop.get_upgraded_config(venue.venue, progression)
	for extra in court.get_balls().slice(1):
		extra.free()
	for _extra in levels.get("extra_ball", 0):
		court.add_child(Ball.new())


func _report(venue, levels, hours, auto_play = true):
	_set_up(venue, levels)
	return court.rally_report(hours * HOUR, auto_play)


func _everything(extra_balls):
	var levels = {"extra_ball": extra_balls}
	for item in shop.items:
		levels.get_or_add(item.id, item.prices.size())
	return levels


func test_every_venue_climbs_and_falls():
	check(_venues.size() >= 3 and _venues.any(func(item): return item.venue.physics.get_script()))
	for venue in _venues:
		var report = _report(venue, {}, 8)
		check(report.median >= 15 and report.median <= 40, "%s: %s" % [venue.id, report.advice])
		check(report.p99 >= 2 * report.median and report.longest_seconds <= 900, report.advice)


func test_the_first_purchase_comes_within_three_minutes_of_auto_play():
	var sold = shop.items.filter(func(item): return not item.prices.is_empty())
	var cheapest = sold.map(func(item): return item.prices[0]).min()
	for rng_seed in range(1, 101):
		court.rng_seed = rng_seed
		check(3.0 * court.rally_report(180).friendship_per_minute >= cheapest)


func test_everything_takes_a_week_even_at_the_best_rate_from_the_start():
	var total = 0
	for item in shop.items:
		for price in item.prices:
			total += price
	for venue in _venues:
		var rate = _report(venue, _everything(3), 4).friendship_per_minute
		var days = total / (rate * MINUTES_A_DAY)
		check(days >= 7.0 and days <= 30.0, "%s: %.1f days" % [venue.id, days])


func test_no_upgrade_lowers_income():
	for venue in _venues:
		for others in [{}, _everything(0), _everything(3)]:
			for item in shop.items.filter(func(item): return item.venue == null):
				var studies = []
				for level in item.prices.size() + 1:
					_set_up(venue, others.merged({item.id: level}, true))
					studies.append(court.start_rally_study(24 * HOUR / court.get_balls().size()))
				_check_rising(studies, "%s in %s with %s" % [item.id, venue.id, others])


func test_no_venue_earns_less_than_the_one_before():
	for levels in [{}, {"extra_ball": 3}, _everything(0), _everything(3)]:
		var studies = []
		for venue in _venues:
			_set_up(venue, levels)
			studies.append(court.start_rally_study(8 * HOUR))
		_check_rising(studies, "venues with %s" % levels)


func test_with_everything_bought_auto_play_still_misses_and_still_beats_no_play():
	for venue in _venues:
		for extra_balls in [0, 3]:
			var report = _report(venue, _everything(extra_balls), 24 - 6 * extra_balls)
			check(report.longest_seconds < 900, "%s: %s" % [venue.id, report.advice])
			var unattended = _report(venue, _everything(extra_balls), 4, false)
			check(unattended.friendship_per_minute < report.friendship_per_minute, venue.id)


func _check_rising(studies, what):
	var rates = studies.map(func(study): return study.get_report().friendship_per_minute)
	check(rates[-1] > rates[0], "%s: %s" % [what, rates])
	for level in range(1, rates.size()):
		check(rates[level] >= rates[level - 1] * (1.0 - NOISE), "%s: %s" % [what, rates])
