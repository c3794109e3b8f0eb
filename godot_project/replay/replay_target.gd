class_name ReplayTarget
extends ReplayPart
## A target in a replay. One with `for_hand` is shown only if the replay hits it.

var _figure: TargetFigure = TargetFigure.new()
var _hits: PackedFloat64Array


func _init(shown: CourtReplay, place: int, toy: Toy, angle: float) -> void:
	super(shown, place)
	var target: Dictionary = replay.get_targets()[index]
	position = target.position
	_figure.radius = target.radius
	_figure.for_hand = target.for_hand
	_figure.toy = toy
	_figure.angle = angle
	_hits = times_of(CourtReplay.TARGET)
	visible = _figure.radius > 0.0 and not (_figure.for_hand and _hits.is_empty())
	add_child(_figure)


func show_time(seconds: float) -> void:
	_figure.scale = Vector2.ONE * (1.0 + _figure.get_pop() * spring(_hits, seconds))
