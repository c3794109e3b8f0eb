class_name AwayWords
extends RefCounted
## The Away page's sentences. Each function takes a report from `SaveManager.get_away_reports`.


static func heading(report: Dictionary) -> String:
	var gone: int = report.seconds_gone
	return Words.of("Away for {span}", {"span": Dates.span(gone)})


static func cap(report: Dictionary) -> String:
	var left_at: int = report.left_at
	var paid: int = report.seconds_away
	var facts: Dictionary = {
		"date": Dates.day(left_at), "time": Dates.clock(left_at), "span": Dates.span(paid)
	}
	if report.is_capped:
		return Words.of("From {date}, {time}. They stopped at the limit of {span}.", facts)
	return Words.of("From {date}, {time}. All of it was played and paid.", facts)


static func totals(report: Dictionary) -> String:
	var earned: int = report.soul_earned
	var rallies: int = report.rallies
	var hits: int = report.hits
	var counts: Dictionary = {
		"rallies": Words.plural("{count} rally", "{count} rallies", rallies),
		"hits": Words.plural("{count} hit", "{count} hits", hits),
		"amount": Numbers.short(earned),
	}
	return Words.of("{rallies}, {hits}, +{amount} friendship", counts)


static func highest(report: Dictionary) -> String:
	var longest: int = report.longest
	var at: int = report.longest_at
	if longest == 0:
		return Words.of("No time for a climb")
	var climb: Dictionary = {"count": Numbers.short(longest), "time": Dates.clock(at)}
	return Words.of("Highest climb: {count}, at {time}", climb)


## `friend` is the one that `dropped_by` names, or null.
static func fall(report: Dictionary, friend: Friend) -> String:
	if report.longest == 0:
		return Words.of("They had only just picked up the ball.")
	if report.dropped_side < 0:
		return Words.of("Nobody dropped it. It was still going when they stopped.")
	if friend == null:
		var is_player: bool = report.dropped_side == Paddle.PLAYER and report.dropped_by == ""
		return (
			Words.of("You dropped it, in your sleep.")
			if is_player
			else Words.of("A friend dropped it.")
		)
	var who: Dictionary = {"name": Words.of(friend.title), "excuse": Words.of(friend.excuse)}
	match report.dropped_because:
		"flaw":
			return Words.of("It fell when {name} {excuse}.", who)
		"tired":
			return Words.of("{name} dropped it, too tired to go on.", who)
	return Words.of("{name} dropped it.", who)


## The wishes that were met, the longest chain and each toy's hits. Empty with no toy and no wish.
static func toys(report: Dictionary, shop: CourtShop) -> String:
	var lines: PackedStringArray = []
	for number: int in report.wishes:
		lines.append(Words.of("{name}'s wish came true!", WishWords.name_of(number)))
	if report.toy_hits and report.longest_chain > 1:
		var chain: int = report.longest_chain
		lines.append(Words.titled(Words.translatable("Longest chain"), Numbers.whole(chain)))
	for id: String in report.toy_hits:
		var toy: CourtShopItem = Shelves.find(shop, id)
		var hits: int = report.toy_hits[id]
		if toy:
			lines.append(Words.titled(toy.title, Words.plural("{count} hit", "{count} hits", hits)))
	return "\n".join(lines)


## `gain` is one of a report's `friends`.
static func friend_gain(gain: Dictionary) -> String:
	var volleys: int = gain.volleys
	if gain.level > gain.level_before:
		return Words.of("now level {level}", {"level": gain.level})
	return (
		Words.plural("+{count} volley", "+{count} volleys", volleys)
		if volleys > 0
		else Words.of("level {level}", {"level": gain.level})
	)
