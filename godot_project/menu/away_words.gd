class_name AwayWords
extends RefCounted
## The sentences of an absence's account. Each takes a SaveManager's `away_report`.


static func heading(report: Dictionary) -> String:
	var gone: int = report.seconds_gone
	return "Away for %s" % Dates.span(gone)


static func cap(report: Dictionary) -> String:
	var left_at: int = report.left_at
	var paid: int = report.seconds_away
	var since: String = "From %s, %s." % [Dates.day(left_at), Dates.clock(left_at)]
	if report.is_capped:
		return "%s They stopped at the limit of %s." % [since, Dates.span(paid)]
	return "%s All of it was played and paid." % since


static func totals(report: Dictionary) -> String:
	var earned: int = report.soul_earned
	var rallies: int = report.rallies
	var hits: int = report.hits
	var counts: PackedStringArray = [
		Numbers.counted(rallies, "rally", "rallies"),
		Numbers.counted(hits, "hit", "hits"),
		"+%s friendship" % Numbers.short(earned),
	]
	return ", ".join(counts)


static func highest(report: Dictionary) -> String:
	var longest: int = report.longest
	var at: int = report.longest_at
	if longest == 0:
		return "No time for a climb"
	return "Highest climb: %s, at %s" % [Numbers.short(longest), Dates.clock(at)]


## `friend` is the one that `dropped_by` names, or null.
static func fall(report: Dictionary, friend: Friend) -> String:
	if report.longest == 0:
		return "They had only just picked up the ball."
	if report.dropped_side < 0:
		return "Nobody dropped it. It was still going when they stopped."
	if friend == null:
		var is_player: bool = report.dropped_side == Paddle.PLAYER and report.dropped_by == ""
		return "You dropped it, in your sleep." if is_player else "A friend dropped it."
	match report.dropped_because:
		"flaw":
			return "It fell when %s %s." % [friend.title, friend.excuse]
		"tired":
			return "%s dropped it, too tired to go on." % friend.title
	return "%s dropped it." % friend.title


## `gain` is one of a report's `friends`.
static func friend_gain(gain: Dictionary) -> String:
	var volleys: int = gain.volleys
	if gain.level > gain.level_before:
		return "now level %d" % gain.level
	return (
		"+%s" % Numbers.counted(volleys, "volley", "volleys")
		if volleys > 0
		else "level %d" % gain.level
	)
