extends Node2D
## Shows each live ball's chain, link by link.

## A limit for `Court.advance`, which can report thousands of hits in a frame.
const MAX_LINKS: int = 12

## By the ball's instance id: its last target's position, and the length of its chain there.
var _last: Dictionary[int, Array] = {}

@onready var _stage: Stage = Stage.of(self)


func _ready() -> void:
	_stage.court.target_hit.connect(_on_target_hit)
	set_process(false)


func _process(delta: float) -> void:
	for link: ChainLink in get_children():
		link.age += delta
		if not link.visible:
			link.free()
	set_process(get_child_count() > 0)


func _on_target_hit(target: CourtTarget, ball: Ball) -> void:
	var last: Array = _last.get(ball.get_instance_id(), [Vector2.ZERO, 0])
	_last[ball.get_instance_id()] = [target.position, ball.chain]
	var is_link: bool = ball.chain > 1 and ball.chain == last[1] + 1
	if is_link and is_visible_in_tree() and _stage.shows_events() and get_child_count() < MAX_LINKS:
		add_child(ChainLink.new(_stage, last[0], target.position, ball.chain))
		set_process(true)
