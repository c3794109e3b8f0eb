class_name Dates
extends RefCounted
## Formats dates and times in the player's time zone, and durations.

## Translated.
const MONTHS: PackedStringArray = [
	"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"
]
const DAY: int = 86_400
const HOUR: int = 3600
const MINUTE: int = 60
## The end of the year 9999. The engine takes a long time over a far later date.
const LAST_SECOND: int = 253_402_300_799


static func day(unix_time: int) -> String:
	var date: Dictionary = _local(unix_time)
	date.month = Words.of(MONTHS[date.month - 1])
	return Words.of("{day} {month} {year}", date)


static func clock(unix_time: int) -> String:
	var date: Dictionary = _local(unix_time)
	return "%02d:%02d" % [date.hour, date.minute]


## In its two largest units, such as "3 hours 5 minutes". Seconds are left out past a minute.
static func span(seconds: int) -> String:
	var parts: PackedStringArray = []
	var left: int = seconds
	var units_used: int = 0
	for unit: int in [DAY, HOUR, MINUTE, 1]:
		var count: int = floori(float(left) / unit)
		left -= count * unit
		units_used += int(count > 0 or units_used > 0)
		if count > 0 and units_used <= 2 and (parts.is_empty() or unit > 1):
			parts.append(_counted(count, unit))
	return " ".join(parts) if parts else Words.of("a moment")


static func _counted(count: int, unit: int) -> String:
	match unit:
		DAY:
			return Words.plural("{count} day", "{count} days", count)
		HOUR:
			return Words.plural("{count} hour", "{count} hours", count)
		MINUTE:
			return Words.plural("{count} minute", "{count} minutes", count)
	return Words.plural("{count} second", "{count} seconds", count)


static func _local(unix_time: int) -> Dictionary:
	var seconds: int = clampi(unix_time, 0, LAST_SECOND)
	return Time.get_datetime_dict_from_unix_time(seconds + SaveManager.get_utc_offset(seconds))
