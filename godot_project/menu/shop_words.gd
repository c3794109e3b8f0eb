class_name ShopWords
extends RefCounted
## Formats the shop's numbers for the player. A metre is 100 px of court.

## Translated. By config property: the label, a multiplier, the decimals and the format.
const CHANGES: Dictionary[StringName, Array] = {
	&"paddle_speed": ["Your speed", 0.01, 2, "{value} m/s"],
	&"paddle_height": ["Your height", 1.0, 0, "{value} cm"],
	&"partner_speed": ["Friends' speed", 0.01, 2, "{value} m/s"],
	&"partner_height": ["Friends' usual height", 1.0, 0, "{value} cm"],
	&"partner_miss_chance": ["Balls that friends misjudge", 100.0, 2, "{value}%"],
	&"bound_height": ["Line of hearts", 0.01, 2, "{value} m"],
	&"side_band_x": ["Court length", 0.02, 2, "{value} m"],
	&"friendship_per_hit": ["Friendship a hit", 1.0, 2, "{value}"],
	&"mark_bonus": ["Each mark adds to a hit", 100.0, 1, "{value}%"],
	&"idle_share": ["Auto-play's share of a hit", 100.0, 0, "{value}%"],
	&"target_multiplier": ["Targets pay", 1.0, 2, "×{value}"],
	&"backing_rows": ["Rows that back you up", 1.0, 0, "{value}"],
	&"toy_slots": ["Slots for toys", 1.0, 0, "{value}"],
	&"worth": ["Each hit of it pays", 1.0, 2, "×{value}"],
}
## By key of a report, the share by which two forecasts can differ from chance alone.
const NOISE: Dictionary[String, float] = {"friendship_per_minute": 0.03, "median": 0.1}


## The words, the value before and the value after, for each of `CourtShop.get_changes`.
static func changes(numbers: Dictionary) -> Array[PackedStringArray]:
	var lines: Array[PackedStringArray] = []
	for number: String in numbers:
		var plain: String = number.left(1).to_upper() + number.substr(1).replace("_", " ")
		var words: Array = CHANGES.get(number, [plain, 1.0, 3, "{value}"])
		var line: PackedStringArray = [Words.of(words[0])]
		for value: float in numbers[number]:
			line.append(Words.of(words[3], {"value": Numbers.decimal(value * words[1], words[2])}))
		lines.append(line)
	return lines


static func brings(names: PackedStringArray) -> String:
	var all: String = names[0] if names else ""
	for other: String in names.slice(1):
		all = Words.of("{one} and {other}", {"one": all, "other": other})
	return Words.of("Brings {names}.", {"names": all})


## `figure` is a key of NOISE, and `ratio` is after to before.
static func is_noise(figure: String, ratio: float) -> bool:
	return absf(ratio - 1.0) <= NOISE[figure]


## The arguments are ratios, after to before. A change within the noise is left out.
static func outlook(income: float, rally: float) -> String:
	var parts: PackedStringArray = []
	if not is_noise("friendship_per_minute", income):
		parts.append(Words.of("Income {change}", {"change": change(income)}))
	if not is_noise("median", rally):
		parts.append(Words.of("Rallies {change}", {"change": change(rally)}))
	return "   ".join(parts) if parts else Words.of("Little change")


## What else the player must have before `item` does anything. Empty if they have it.
static func need(shop: CourtShop, item: CourtShopItem) -> String:
	if shop.is_locked(item):
		return Words.of("Needs this first: {title}", {"title": Words.of(item.requires.title)})
	var numbers: Dictionary = shop.get_changes(item)
	var court: Court = shop.save_manager.court
	if "backing_rows" in numbers and numbers.backing_rows[1] >= shop.balls_in_play:
		return Words.of("Needs another ball in play first")
	var is_prize: Callable = func(target: CourtTarget) -> bool: return not target.for_hand
	if "target_multiplier" in numbers and not court.get_targets().any(is_prize):
		return Words.of("On auto-play, needs a toy or a place with prizes first")
	return ""


static func to_come(count: int) -> String:
	return Words.plural("{count} more thing to come", "{count} more things to come", count)


static func change(ratio: float) -> String:
	return ("+" if ratio > 1.0 else "-") + Numbers.percent(absf(ratio - 1.0))


## Three significant figures at most, as the value is only an estimate.
static func roughly(value: float) -> String:
	if value < 100.0:
		return Numbers.decimal(value, 1)
	var step: float = pow(10.0, floorf(log(value) / log(10.0)) - 2.0)
	return Numbers.decimal(snappedf(value, step), 0)


## The forecast value, or "the same" if the change is within the noise.
static func forecast(figure: String, before: float, ratio: float) -> String:
	return Words.of("the same") if is_noise(figure, ratio) else roughly(before * ratio)


## Rounds up, so that nobody comes back too early. Empty for no wait, or one that is not known.
static func wait(seconds: float) -> String:
	if seconds <= 0.0 or not is_finite(seconds):
		return ""
	if seconds <= Dates.MINUTE - 5.0:
		return Words.of("in {count} s", {"count": 5 * ceili(seconds / 5.0)})
	if seconds <= 90.0 * Dates.MINUTE:
		return Words.of("in {count} min", {"count": ceili(seconds / Dates.MINUTE)})
	if seconds <= 2.0 * Dates.DAY:
		return Words.plural("in {count} hour", "in {count} hours", ceili(seconds / Dates.HOUR))
	if seconds <= 99.0 * Dates.DAY:
		return Words.plural("in {count} day", "in {count} days", ceili(seconds / Dates.DAY))
	return Words.of("a long way off")
