extends Node2D
## A heart for each hit, a few stars for a target, and a shower of them for a record.

const HEART: PackedScene = preload("res://art/heart_burst.tscn")
const STARS: PackedScene = preload("res://art/star_burst.tscn")
## A limit for `Court.advance`, which can report thousands of hits in a frame.
const MAX_BURSTS: int = 24
const TARGET_COLOR: Color = Color("ffc247")
const PRIZE_STARS: int = 4
const ICON_WIDTH: float = 18.0

@onready var _stage: Stage = Stage.of(self)


func _ready() -> void:
	_stage.hit_shown.connect(_on_hit)
	_stage.court.target_hit.connect(_on_target_hit.unbind(1))
	_stage.cheered.connect(_on_cheer)


func _on_hit(paddle: Paddle, ball: Ball) -> void:
	var is_player: bool = paddle == _stage.court.get_paddle(Paddle.PLAYER)
	# The friends' hearts would be taken for balls on a full court.
	if is_player or not Lineup.is_crowded(_stage.court.get_paddles()):
		_add_burst(HEART, ball.position, _color_of(paddle))


func _on_target_hit(target: CourtTarget) -> void:
	# Toys are hit several times a second. They pop, and show their chains.
	if target.toy:
		return
	var burst: CPUParticles2D = _add_burst(STARS, target.position, TARGET_COLOR)
	if burst and not target.for_hand:
		burst.amount = PRIZE_STARS
		burst.scale = Vector2.ONE * 0.6


func _on_cheer() -> void:
	for side: Paddle.Side in [Paddle.PLAYER, Paddle.PARTNER]:
		var paddle: Paddle = _stage.court.get_paddle(side)
		if paddle:
			_add_burst(STARS, paddle.position, _color_of(paddle))


func _color_of(paddle: Paddle) -> Color:
	return PlainFigure.color_of(_stage.court.effective_config, paddle.side, paddle.friend as Friend)


## Returns null when no more may start.
func _add_burst(scene: PackedScene, origin: Vector2, color: Color) -> CPUParticles2D:
	if not (visible and _stage.shows_motion()) or get_child_count() >= MAX_BURSTS:
		return null
	var burst: CPUParticles2D = scene.instantiate()
	burst.position = origin * _stage.stretch
	burst.color = color
	burst.direction.x *= -signf(origin.x)
	burst.texture = _stage.get_texture(burst.texture)
	burst.scale_amount_max = ICON_WIDTH / burst.texture.get_width()
	burst.scale_amount_min = burst.scale_amount_max
	# A paused emitter keeps requesting redraws, so let the burst finish during a pause.
	burst.process_mode = PROCESS_MODE_ALWAYS
	burst.finished.connect(burst.queue_free)
	# A hidden emitter freezes, and would resume when the window is restored.
	burst.hidden.connect(burst.queue_free)
	add_child(burst)
	burst.emitting = true
	return burst
