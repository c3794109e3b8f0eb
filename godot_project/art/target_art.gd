@tool
class_name TargetArt
extends TargetFigure
## Follows a live CourtTarget. One with `for_hand` is shown only while the player can hit it.

const RING: Texture2D = preload("res://art/icons/ring.svg")
## The ring lies outside the picture, which is exactly as wide as the target.
const RING_GAP: float = 8.0
const RING_TURN_PER_TICK: float = TAU / (14.0 * Stage.TICKS_PER_SECOND)
## The editor shows the other ones too, faintly, so that they can be dragged.
const UNLIT_ALPHA: float = 0.35
const POP_SECONDS: float = 0.7

var _tween: Tween

@onready var _target: CourtTarget = get_parent() as CourtTarget
@onready var _ring: Sprite2D = $Ring


func _process(_delta: float) -> void:
	if stage.shows_motion():
		var turn: float = fmod(stage.court.tick_count * RING_TURN_PER_TICK, TAU)
		if not is_equal_approx(turn, _ring.rotation):
			_ring.rotation = turn


func _start() -> void:
	super()
	_target.hit.connect(_on_hit.unbind(1))
	_target.lit_changed.connect(_refresh.unbind(1))
	stage.climb.ink_changed.connect(_refresh)
	stage.style_changed.connect(_refresh)
	stage.manual_changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	radius = _target.radius
	for_hand = _target.for_hand
	toy = _target.toy as Toy
	angle = _target.angle
	var is_active: bool = for_hand and _target.lit and stage.is_manual
	var is_in_play: bool = is_active or not for_hand
	# The ribbon hides targets, except toys and those that a ball bounces off.
	var is_kept: bool = toy != null or _target.bounces
	visible = is_kept if stage.is_ribbon else is_in_play or Engine.is_editor_hint()
	self_modulate.a = 1.0 if is_in_play else UNLIT_ALPHA
	_ring.visible = is_active
	_ring.self_modulate = Color(stage.climb.ink, 0.8)
	_ring.texture = stage.get_texture(RING)
	_ring.scale = Vector2.ONE * 2.0 * (radius + RING_GAP) / _ring.texture.get_width()
	set_process(is_active and visible and stage.is_live())


func _on_hit() -> void:
	if not stage.reserve_tween():
		return
	if _tween:
		_tween.kill()
	_tween = create_tween().set_parallel().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	_tween.tween_property(self, "scale", Vector2.ONE, POP_SECONDS).from(
		Vector2.ONE * (1.0 + get_pop())
	)
	# A toy that aims must go on showing its angle.
	if toy == null:
		_tween.tween_property(self, "rotation", 0.0, POP_SECONDS).from(0.5)
