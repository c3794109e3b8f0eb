class_name ChainLink
extends Node2D
## One step of a chain: a line from the target before, and this one's number in the chain.

const SECONDS: float = 0.8
const FONT: Font = preload("res://art/fonts/fredoka_semibold.woff2")
const COLOR: Color = Color("ffc247")
const OUTLINE: Color = Color("4a2f26")
## Each font size would keep textures of its own, so the numbers are scaled down from this one.
const FONT_SIZE: int = 29
## The scale of the second link's number, and how much each later link adds, up to 1.
const FIRST_SCALE: float = 0.6
const SCALE_STEP: float = 0.1

## Seconds since the hit. The link is hidden before it and after SECONDS.
var age: float = 0.0:
	set(value):
		age = value
		visible = age >= 0.0 and age < SECONDS
		if visible and not _stage.reduced_motion:
			modulate.a = minf(2.5 * (1.0 - age / SECONDS), 1.0)

var _stage: Stage
var _from: Vector2
var _to: Vector2
var _link: int


## The positions are in the Court's space. `link` is the place of `to` in the chain.
func _init(stage: Stage, from: Vector2, to: Vector2, link: int) -> void:
	_stage = stage
	_from = from
	_to = to
	_link = link


func _ready() -> void:
	_stage.style_changed.connect(queue_redraw)


func _draw() -> void:
	var to: Vector2 = _to * _stage.stretch
	var brush: Brush = Brush.new(self, _stage.zoom)
	brush.stroke(
		_from * _stage.stretch, to, (0.6 + 0.35 * _link) * _stage.growth, Color(COLOR, 0.7)
	)
	brush.flush()
	var text: String = str(_link)
	var zoom: float = minf(FIRST_SCALE + SCALE_STEP * (_link - 2), 1.0) * _stage.growth
	var corner: Vector2 = Vector2(-50.0, 0.35 * FONT_SIZE)
	draw_set_transform(to + Vector2.UP * 16.0, 0.0, Vector2.ONE * zoom)
	draw_string_outline(
		FONT, corner, text, HORIZONTAL_ALIGNMENT_CENTER, 100.0, FONT_SIZE, 8, OUTLINE
	)
	draw_string(FONT, corner, text, HORIZONTAL_ALIGNMENT_CENTER, 100.0, FONT_SIZE, COLOR)
