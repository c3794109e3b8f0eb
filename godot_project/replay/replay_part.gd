@abstract class_name ReplayPart
extends Node2D
## One paddle, ball or target of a replay. It can show any time, in any order.
## Its child is the same CourtFigure that live play draws.

const SPRING_SECONDS: float = 0.5

var replay: CourtReplay
## Its index in the replay's list of paddles, balls or targets.
var index: int

@onready var stage: Stage = Stage.of(self)


func _init(shown: CourtReplay, place: int) -> void:
	replay = shown
	index = place


@abstract func show_time(seconds: float) -> void


## A damped wobble from 1 to 0 after each of `times`, which are sorted.
func spring(times: PackedFloat64Array, seconds: float) -> float:
	var age: float = age_of(times, seconds) / SPRING_SECONDS
	if age >= 1.0 or stage.reduced_motion:
		return 0.0
	return pow(1.0 - age, 3.0) * cos(2.5 * TAU * age)


## The seconds since the last of `times`, or INF before the first.
static func age_of(times: PackedFloat64Array, seconds: float) -> float:
	var past: int = times.bsearch(seconds, false)
	return seconds - times[past - 1] if past > 0 else INF


## The times of this part's events of one kind, such as `CourtReplay.HIT`.
func times_of(kind: int) -> PackedFloat64Array:
	var times: PackedFloat64Array = []
	for moment: Dictionary in replay.get_moments():
		if moment.kind == kind and moment.index == index:
			var time: float = moment.seconds
			times.append(time)
	return times
