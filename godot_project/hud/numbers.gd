class_name Numbers
extends RefCounted
## Writes any count in at most five characters.

const MAX_UNABBREVIATED: int = 99_999
const SUFFIXES: PackedStringArray = ["K", "M", "B", "T", "Qa", "Qi"]


## Rounds down, so that a balance never looks like enough when it is not.
static func short(count: int) -> String:
	if count <= MAX_UNABBREVIATED:
		return str(count)
	var digits: String = str(count)
	var whole_digits: int = (digits.length() - 1) % 3 + 1
	var suffix: String = SUFFIXES[floori((digits.length() - 1) / 3.0) - 1]
	var figure: String = digits.left(4 - suffix.length() if whole_digits < 3 else 3)
	if figure.length() > whole_digits:
		figure = figure.insert(whole_digits, ".")
	return figure + suffix


static func counted(count: int, one: String, many: String) -> String:
	return "%s %s" % [short(count), one if count == 1 else many]


static func rate(per_minute: float) -> String:
	return "%.1f" % per_minute if per_minute < 1000.0 else short(int(minf(per_minute, 9e18)))


## A multiplier, with no more decimals than it needs.
static func times(factor: float) -> String:
	if factor >= 100.0:
		return "×" + short(int(minf(factor, 9e18)))
	return "×" + String.num(factor, 2 if factor < 10.0 else 1).trim_suffix(".0")
