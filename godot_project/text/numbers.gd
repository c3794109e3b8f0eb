class_name Numbers
extends RefCounted
## Writes numbers as the player's language does.

enum { SEPARATOR, MIN_GROUPED, POINT, UNIT_DIGITS, UNITS }

const MAX_UNABBREVIATED: int = 99_999
## By language: the thousands separator, the fewest digits that use it, the decimal point, the
## digits per abbreviation, and the abbreviations.
const FORMATS: Dictionary[String, Array] = {
	"en": [",", 4, ".", 3, "K|M|B|T|Qa|Qi"],
	"de": [".", 4, ",", 3, "\u00a0Tsd.|\u00a0Mio.|\u00a0Mrd.|\u00a0Bio.|\u00a0Brd.|\u00a0Trill."],
	"es": [".", 5, ",", 3, "\u00a0mil|\u00a0M|\u00a0mil\u00a0M|\u00a0B|\u00a0mil\u00a0B|\u00a0T"],
	"fr": ["\u00a0", 4, ",", 3, "\u00a0k|\u00a0M|\u00a0Md|\u00a0Bn|\u00a0Bd|\u00a0Tn"],
	"pt_BR": [".", 4, ",", 3, "\u00a0mil|\u00a0mi|\u00a0bi|\u00a0tri|\u00a0qua|\u00a0qui"],
	"zh_CN": [",", 4, ".", 4, "万|亿|万亿|亿亿"],
}


## Such as "1,234,567".
static func whole(count: int) -> String:
	var format: Array = _format()
	var digits: String = str(count)
	var first: int = int(count < 0)
	if digits.length() - first >= format[MIN_GROUPED]:
		for place: int in range(digits.length() - 3, first, -3):
			digits = digits.insert(place, format[SEPARATOR])
	return digits


## Such as "1.23M". It rounds down, so a balance is never overstated.
static func short(count: int) -> String:
	if count <= MAX_UNABBREVIATED:
		return whole(count)
	var format: Array = _format()
	var step: int = format[UNIT_DIGITS]
	var units: String = format[UNITS]
	var digits: String = str(count)
	var whole_digits: int = (digits.length() - 1) % step + 1
	var figure: String = digits.left(maxi(whole_digits, 3))
	if whole_digits < 3:
		figure = figure.insert(whole_digits, format[POINT])
	return figure + units.get_slice("|", floori((digits.length() - 1.0) / step) - 1)


## Without trailing zeros.
static func decimal(value: float, decimals: int) -> String:
	if value >= 1000.0:
		return short(to_count(value))
	return String.num(value, decimals).trim_suffix(".0").replace(".", _format()[POINT])


static func rate(per_minute: float) -> String:
	if per_minute >= 100.0:
		return decimal(per_minute, 0)
	return ("%.1f" % per_minute).replace(".", _format()[POINT])


static func percent(share: float, decimals: int = 0) -> String:
	return Words.of("{value}%", {"value": decimal(100.0 * share, decimals)})


## A multiplier, with no more decimals than it needs.
static func times(factor: float) -> String:
	if factor >= 100.0:
		return "×" + short(to_count(factor))
	return "×" + decimal(factor, 2 if factor < 10.0 else 1)


static func _format() -> Array:
	return FORMATS.get(TranslationServer.get_locale(), FORMATS[Language.ENGLISH])


## A larger float would overflow an int.
static func to_count(value: float) -> int:
	return int(minf(value, 9e18))
