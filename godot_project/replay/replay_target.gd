class_name ReplayTarget
extends ReplayPart
## A target in a replay. One with `for_hand` is shown only if the replay hits it.

const POP: float = 0.4

var _radius: float
var _for_hand: bool
var _hits: PackedFloat64Array


func _init(shown: CourtReplay, place: int) -> void:
	super(shown, place)
	var target: Dictionary = replay.get_targets()[index]
	position = target.position
	_radius = target.radius
	_for_hand = target.for_hand
	_hits = times_of(CourtReplay.TARGET)
	visible = _radius > 0.0 and not (_for_hand and _hits.is_empty())


func show_time(seconds: float) -> void:
	scale = Vector2.ONE * (1.0 + POP * spring(_hits, seconds))


func _paint(brush: Brush, _config: CourtConfig) -> void:
	TargetArt.paint(self, brush, _radius, _for_hand)
