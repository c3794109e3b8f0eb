class_name Bubble
extends PanelContainer
## A speech bubble over the speaker. If the window is too short, it goes below the floor line.

const TAIL: Texture2D = preload("res://art/icons/bubble_tail.svg")
## How far the tail's picture reaches into the bubble.
const TAIL_ROOT: float = 3.0
const EDGE: float = 8.0
## From the upper bound to the bubble's top. It leaves room for the FallNote.
const LIFT: float = 150.0
## The bubble stays below MIN_TOP, and goes in the sky only if that leaves MIN_LIFT.
const MIN_TOP: float = 64.0
const MIN_LIFT: float = 90.0
const MIN_SECONDS: float = 3.5
const SECONDS_PER_LETTER: float = 0.07
const FADE_SECONDS: float = 0.2

var _speaker: Paddle
var _friend: Friend
var _seconds: float = 0.0
var _age: float = 0.0
var _tail_x: float = 0.0
var _is_in_sky: bool = false

@onready var _stage: Stage = Stage.of(self)
@onready var _line: Label = %Line


func _ready() -> void:
	_stage.style_changed.connect(_place)
	(get_parent() as CanvasItem).hidden.connect(hide)
	visibility_changed.connect(func() -> void: set_process(visible))
	set_process(false)


func _process(delta: float) -> void:
	# The timer stops while the court waits, so that a line does not expire behind the menu.
	_age = minf(_age + delta, maxf(_age, FADE_SECONDS)) if _stage.court.waiting else _age + delta
	if _age >= _seconds or not is_instance_valid(_speaker) or _speaker.friend != _friend:
		hide()
	elif _stage.reduced_motion:
		modulate.a = 1.0
	else:
		modulate.a = minf(minf(_age, _seconds - _age) / FADE_SECONDS, 1.0)


func _draw() -> void:
	if _is_in_sky:
		draw_set_transform(Vector2(0.0, size.y), 0.0, Vector2(1.0, -1.0))
	draw_texture(TAIL, Vector2(_tail_x - TAIL.get_width() / 2.0, TAIL_ROOT - TAIL.get_height()))


func say(speaker: Paddle, line: String) -> void:
	_speaker = speaker
	_friend = speaker.friend as Friend
	_seconds = MIN_SECONDS + SECONDS_PER_LETTER * line.length()
	_age = 0.0
	_line.text = line
	(%Portrait as Portrait).friend = _friend
	modulate.a = 0.0
	show()
	_place()


## The text keeps the interface's size, however small the court is drawn.
func _place() -> void:
	if not visible or not is_instance_valid(_speaker):
		return
	var zoom: float = _stage.scale.x
	var half: float = _stage.position.x - EDGE
	_line.custom_minimum_size.x = 0.0
	var frame: float = get_combined_minimum_size().x - _line.get_combined_minimum_size().x
	NoteStack.wrap_at(_line, 2.0 * half - frame)
	# A wrapped Label has its height only once it has its width.
	_line.size.x = _line.custom_minimum_size.x
	_line.update_minimum_size()
	size = Vector2(frame + _line.custom_minimum_size.x, 0.0)
	var under: float = _speaker.position.x * zoom
	var left: float = clampf(under - size.x / 2.0, -half, half - size.x)
	var bound: float = _stage.court.effective_config.bound_height * zoom
	var lift: float = minf(LIFT, _stage.position.y - bound - MIN_TOP)
	_is_in_sky = lift >= MIN_LIFT
	# In the sky it is behind the balls and the friends.
	z_index = -2 if _is_in_sky else 0
	var top: float = -bound - lift if _is_in_sky else Stage.FOOTROOM * zoom - size.y - 1.0
	var corner: Vector2 = Vector2(left, top)
	scale = Vector2.ONE / zoom
	position = ((_stage.position + corner).round() - _stage.position) / zoom
	_tail_x = clampf(under - left, 2.5 * EDGE, size.x - 2.5 * EDGE)
	queue_redraw()
