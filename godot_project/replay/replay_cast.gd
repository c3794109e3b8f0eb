class_name ReplayCast
extends Node2D
## The paddles, balls and targets of a replay. Each can show any moment, in any order.

var _parts: Array[ReplayPart] = []


## The shop gives each its look. One that it no longer has is drawn plain.
func fill(replay: CourtReplay, shop: CourtShop) -> void:
	for index: int in replay.get_targets().size():
		_add(ReplayTarget.new(replay, index))
	for index: int in replay.get_paddles().size():
		_add(ReplayPaddle.new(replay, index, shop))
	for index: int in replay.get_balls().size():
		_add(ReplayBall.new(replay, index, shop))


func show_time(seconds: float) -> void:
	for part: ReplayPart in _parts:
		part.show_time(seconds)


func _add(part: ReplayPart) -> void:
	add_child(part)
	_parts.append(part)
