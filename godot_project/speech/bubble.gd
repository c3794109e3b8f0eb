class_name Bubble
extends PanelContainer
## A speech bubble. It is the last message in the NoteStack, on the speaker's side of the court.

const TAIL: Texture2D = preload("res://art/icons/bubble_tail.svg")
## How far the tail's picture reaches into the bubble, and how near it may come to a corner.
const TAIL_ROOT: float = 3.0
const TAIL_MARGIN: float = 20.0
const MIN_SECONDS: float = 3.5
const SECONDS_PER_LETTER: float = 0.07
const FADE_SECONDS: float = 0.2

var _stage: Stage
var _speaker: Paddle
var _friend: Friend
var _seconds: float = 0.0
var _age: float = 0.0

@onready var _line: Label = %Line


func _ready() -> void:
	visibility_changed.connect(func() -> void: set_process(visible))
	item_rect_changed.connect(queue_redraw)
	set_process(false)


func _process(delta: float) -> void:
	# The timer stops while the court waits, so that a line does not expire behind the menu.
	_age = minf(_age + delta, maxf(_age, FADE_SECONDS)) if _stage.court.waiting else _age + delta
	var is_there: bool = is_instance_valid(_speaker) and _speaker.friend == _friend
	if _age >= _seconds or not is_there or _stage.is_ribbon or not _stage.visible:
		hide()
	elif _stage.reduced_motion:
		modulate.a = 1.0
	else:
		modulate.a = minf(minf(_age, _seconds - _age) / FADE_SECONDS, 1.0)


func _draw() -> void:
	if is_instance_valid(_speaker):
		var x: float = _speaker.global_position.x - global_position.x
		x = clampf(x, TAIL_MARGIN, size.x - TAIL_MARGIN) - TAIL.get_width() / 2.0
		draw_set_transform(Vector2(0.0, size.y), 0.0, Vector2(1.0, -1.0))
		draw_texture(TAIL, Vector2(x, TAIL_ROOT - TAIL.get_height()))


func say(speaker: Paddle, line: String) -> void:
	_stage = Stage.of(speaker)
	_speaker = speaker
	_friend = speaker.friend as Friend
	_seconds = MIN_SECONDS + SECONDS_PER_LETTER * line.length()
	_age = 0.0
	_line.text = line
	(%Portrait as Portrait).friend = _friend
	size_flags_horizontal = SIZE_SHRINK_BEGIN if speaker.side == Paddle.PLAYER else SIZE_SHRINK_END
	modulate.a = 0.0
	show()
	queue_redraw()
	(get_parent() as NoteStack).refit()
