class_name TargetArt
extends CourtArt
## Draws a target. One with `for_hand` is highlighted only while the player can hit it.

const RING: Texture2D = preload("res://art/icons/ring.svg")
## The ring lies outside the picture, which is exactly as wide as the target.
const RING_GAP: float = 8.0
const RING_TURN_PER_TICK: float = TAU / (14.0 * Stage.TICKS_PER_SECOND)
const WAITING_ALPHA: float = 0.25
const POP_SECONDS: float = 0.7

var _tween: Tween

@onready var _target: CourtTarget = get_parent()
@onready var _ring: Sprite2D = $Ring


func _ready() -> void:
	_target.plain_look = false
	_target.hit.connect(_on_hit.unbind(1))
	_target.lit_changed.connect(_refresh.unbind(1))
	stage.climb.ink_changed.connect(_refresh)
	stage.style_changed.connect(_refresh)
	stage.manual_changed.connect(_refresh)
	_refresh()


static func paint(art: CourtArt, brush: Brush, radius: float, for_hand: bool) -> void:
	var scenery: Scenery = art.stage.scenery
	var picture: Texture2D = scenery.hand_target if for_hand else scenery.prize
	if picture == null:
		brush.disc(Vector2.ZERO, radius, Color(art.stage.climb.ink, 0.5))
		return
	picture = art.stage.get_texture(picture)
	var size: Vector2 = picture.get_size() * 2.0 * radius / picture.get_width()
	art.draw_texture_rect(picture, Rect2(-radius * Vector2.ONE, size), false)


func _process(_delta: float) -> void:
	if stage.shows_motion():
		var turn: float = fmod(stage.court.tick_count * RING_TURN_PER_TICK, TAU)
		if not is_equal_approx(turn, _ring.rotation):
			_ring.rotation = turn


func _refresh() -> void:
	var is_active: bool = _target.for_hand and _target.lit and stage.is_manual
	# The strip hides targets, except those that a ball bounces off.
	visible = _target.bounces if stage.is_strip else _target.lit or stage.is_manual
	self_modulate.a = WAITING_ALPHA if _target.for_hand and not is_active else 1.0
	_ring.visible = is_active
	_ring.self_modulate = Color(stage.climb.ink, 0.8)
	_ring.texture = stage.get_texture(RING)
	_ring.scale = Vector2.ONE * 2.0 * (_target.radius + RING_GAP) / _ring.texture.get_width()
	set_process(is_active and visible)


func _paint(brush: Brush, _config: CourtConfig) -> void:
	paint(self, brush, _target.radius, _target.for_hand)


func _on_hit() -> void:
	if not stage.reserve_tween():
		return
	if _tween:
		_tween.kill()
	_tween = create_tween().set_parallel().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	_tween.tween_property(self, "scale", Vector2.ONE, POP_SECONDS).from(Vector2.ONE * 1.4)
	_tween.tween_property(self, "rotation", 0.0, POP_SECONDS).from(0.5)
