class_name TrickArt
extends Node2D
## When a ball or a friend uses a Trick, its emblem appears beside them for a moment.

signal shown(trick: Trick)

const SECONDS: float = 1.1
## Some tricks start every second. Each is shown this seldom, so that the court stays readable.
const REST_TICKS: int = 6 * 60
const SIZE: float = 26.0

## The tick at which each trick was last shown.
var _shown_at: Dictionary[Trick, int] = {}
## Each has the `trick`, the `holder` that it follows, and its `seconds_left`.
var _badges: Array[Dictionary] = []

@onready var _stage: Stage = Stage.of(self)


func _ready() -> void:
	_stage.court.ability_started.connect(_on_ability_started.unbind(1))
	set_process(false)


func _process(delta: float) -> void:
	for badge: Dictionary in _badges:
		badge.seconds_left -= delta
	_badges = _badges.filter(_is_alive)
	set_process(not _badges.is_empty())
	queue_redraw()


func _draw() -> void:
	for badge: Dictionary in _badges.filter(_is_alive):
		var holder: Node2D = badge.holder
		var age: float = SECONDS - badge.seconds_left
		var grown: float = (
			1.0 if _stage.reduced_motion else minf(8.0 * minf(age, SECONDS - age), 1.0)
		)
		var reach: float = SIZE * _stage.growth / 2.0
		var centre: Vector2 = holder.position * _stage.stretch
		if holder is Paddle:
			centre.x -= signf(centre.x) * 2.4 * reach
			centre.y -= (holder as Paddle).size.y * _stage.stretch.y / 2.0
		else:
			centre.y -= (holder as Ball).radius * _stage.growth + 1.2 * reach
		var emblem: Texture2D = _stage.get_texture((badge.trick as Trick).emblem)
		draw_texture_rect(emblem, Rect2(centre, Vector2.ZERO).grow(reach * grown), false)


func _is_alive(badge: Dictionary) -> bool:
	return badge.seconds_left > 0.0 and is_instance_valid(badge.holder)


func _on_ability_started(ability: CourtAbility, holder: Object) -> void:
	var trick: Trick = ability as Trick
	var is_figure: bool = holder is Ball or holder is Paddle
	if not (trick and trick.emblem and is_figure and _stage.shows_events()):
		return
	var now: int = _stage.court.tick_count
	if trick.rescues or now - _shown_at.get(trick, -REST_TICKS) >= REST_TICKS:
		_shown_at[trick] = now
		_badges.append({"trick": trick, "holder": holder, "seconds_left": SECONDS})
		set_process(true)
		shown.emit(trick)
