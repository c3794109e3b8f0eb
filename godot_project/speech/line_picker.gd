class_name LinePicker
extends RefCounted
## Decides whether an event gets a line of speech, and which. Times are seconds of play.

const OCCASIONS: PackedStringArray = [
	"arrival", "level", "record", "fall", "mark", "miss", "slip", "tiring", "saved", "saving"
]
## These are rare and caused by the player, so they skip the cooldowns.
const ALWAYS: PackedStringArray = ["arrival", "level"]
## The minimum and maximum silence after a line.
const QUIET: Vector2 = Vector2(100.0, 220.0)
## A record needs only this much quiet before it.
const RECORD_QUIET: float = 30.0
## Each occasion's own cooldown. Without it, the commonest would get every line.
const COOLDOWN: float = 420.0

## Its own generator, so that speech does not disturb the global random sequence.
var _rng: RandomNumberGenerator = RandomNumberGenerator.new()
var _spoke_at: float = -INF
var _quiet: float = 0.0
var _used_at: Dictionary[String, float] = {}
## By friend and occasion: the lines not yet said in this round, and the last one said.
var _unsaid: Dictionary[String, PackedStringArray] = {}
var _last: Dictionary[String, String] = {}


func is_due(occasion: String, now: float) -> bool:
	if occasion in ALWAYS:
		return true
	var quiet: float = RECORD_QUIET if occasion == "record" else _quiet
	return now - _spoke_at >= quiet and now - _used_at.get(occasion, -INF) >= COOLDOWN


## The line to say now, or an empty one to keep quiet.
func take_line(friend: Friend, occasion: String, now: float) -> String:
	var lines: PackedStringArray = friend.lines.get(occasion, PackedStringArray())
	if lines.is_empty() or not is_due(occasion, now):
		return ""
	_spoke_at = now
	_used_at[occasion] = now
	_quiet = _rng.randf_range(QUIET.x, QUIET.y)
	return _next_line("%s/%s" % [friend.id, occasion], lines)


## Every line is said once before any repeats, and never twice in a row.
func _next_line(key: String, lines: PackedStringArray) -> String:
	var unsaid: PackedStringArray = _unsaid.get(key, PackedStringArray())
	if unsaid.is_empty():
		unsaid = lines.duplicate()
	var index: int = _rng.randi_range(0, unsaid.size() - 1)
	if unsaid[index] == _last.get(key, ""):
		index = (index + 1) % unsaid.size()
	_last[key] = unsaid[index]
	unsaid.remove_at(index)
	_unsaid[key] = unsaid
	return _last[key]
