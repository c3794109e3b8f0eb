class_name Numbers
extends RefCounted
## Writes any count in at most five characters.

const LARGEST_IN_FULL: int = 99_999
const SUFFIXES: PackedStringArray = ["K", "M", "B", "T", "Qa", "Qi"]


## Rounds down, so that a balance never looks like enough when it is not.
static func short(count: int) -> String:
	if count <= LARGEST_IN_FULL:
		return str(count)
	var digits: String = str(count)
	var whole_digits: int = (digits.length() - 1) % 3 + 1
	var suffix: String = SUFFIXES[floori((digits.length() - 1) / 3.0) - 1]
	var figure: String = digits.left(4 - suffix.length() if whole_digits < 3 else 3)
	if figure.length() > whole_digits:
		figure = figure.insert(whole_digits, ".")
	return figure + suffix


static func rate(a_minute: float) -> String:
	return "%.1f" % a_minute if a_minute < 1000.0 else short(int(minf(a_minute, 9e18)))
