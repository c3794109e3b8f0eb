class_name Bubble
extends PanelContainer
## One line, on the ground under whoever says it. There it holds still and hides no ball.

const TAIL: Texture2D = preload("res://art/icons/bubble_tail.svg")
## How far the tail's picture reaches into the bubble.
const TAIL_ROOT: float = 3.0
const EDGE: float = 8.0
const MIN_SECONDS: float = 3.5
const SECONDS_PER_LETTER: float = 0.07
const FADE_SECONDS: float = 0.2

var _speaker: Paddle
var _friend: Friend
var _seconds: float = 0.0
var _age: float = 0.0
var _tail_x: float = 0.0

@onready var _stage: Stage = Stage.of(self)
@onready var _line: Label = %Line


func _ready() -> void:
	_stage.restyled.connect(_place)
	_stage.hidden.connect(hide)


func _process(delta: float) -> void:
	if not visible:
		return
	# It waits with the court, so that a hello is not spent behind the menu.
	_age = minf(_age + delta, maxf(_age, FADE_SECONDS)) if _stage.court.waiting else _age + delta
	if _age >= _seconds or not is_instance_valid(_speaker) or _speaker.friend != _friend:
		hide()
	elif _stage.reduced_motion:
		modulate.a = 1.0
	else:
		modulate.a = minf(minf(_age, _seconds - _age) / FADE_SECONDS, 1.0)


func _draw() -> void:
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
	var font: Font = _line.get_theme_font(&"font")
	var font_size: int = _line.get_theme_font_size(&"font_size")
	var text: float = font.get_string_size(_line.text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	_line.custom_minimum_size.x = minf(ceilf(text) + 1.0, 2.0 * half - frame)
	size = Vector2(frame + _line.custom_minimum_size.x, 0.0)
	var under: float = _speaker.position.x * zoom
	var left: float = clampf(under - size.x / 2.0, -half, half - size.x)
	var corner: Vector2 = Vector2(left, Stage.FOOTROOM * zoom - size.y - 1.0)
	scale = Vector2.ONE / zoom
	position = ((_stage.position + corner).round() - _stage.position) / zoom
	_tail_x = clampf(under - left, 2.5 * EDGE, size.x - 2.5 * EDGE)
	queue_redraw()
