@abstract class_name ReplayPart
extends CourtArt
## One paddle, ball or target of a replay.

const SPRING_SECONDS: float = 0.5

var replay: CourtReplay
## Its place among those of its kind.
var index: int


func _init(shown: CourtReplay, place: int) -> void:
	replay = shown
	index = place


@abstract func show_time(seconds: float) -> void


## From 1 at a touch, through a wobble, to 0. `times` are those of every touch, in order.
func spring(times: PackedFloat64Array, seconds: float) -> float:
	var age: float = age_of(times, seconds) / SPRING_SECONDS
	if age >= 1.0 or stage.reduced_motion:
		return 0.0
	return pow(1.0 - age, 3.0) * cos(2.5 * TAU * age)


## The seconds since the last of `times`, or INF before the first.
static func age_of(times: PackedFloat64Array, seconds: float) -> float:
	var past: int = times.bsearch(seconds, false)
	return seconds - times[past - 1] if past > 0 else INF


## When this part had a moment of that kind.
func times_of(kind: int) -> PackedFloat64Array:
	var times: PackedFloat64Array = []
	for moment: Dictionary in replay.get_moments():
		if moment.kind == kind and moment.index == index:
			var time: float = moment.seconds
			times.append(time)
	return times
