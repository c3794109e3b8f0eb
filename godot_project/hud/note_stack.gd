class_name NoteStack
extends MarginContainer
## Messages at the top of the court. They go between the status chips (AUTO, MAX SPEED) if they
## fit, and otherwise below them, and wrap at the window's width.

const GAP: float = 4.0
## Between the lines and each side of the window.
const MARGIN: float = 10.0

@export var chips: Container

@onready var _stack: Container = $Stack


func _ready() -> void:
	_stack.sort_children.connect(_fit, CONNECT_DEFERRED)
	chips.sort_children.connect(_fit, CONNECT_DEFERRED)
	((owner as Hud).get_node("%CourtArea") as Control).resized.connect(_fit, CONNECT_DEFERRED)


## Makes a wrapping line as wide as its text, or as `room` if that is less.
static func wrap_at(line: Label, room: float) -> void:
	var font: Font = line.get_theme_font(&"font")
	var text: Vector2 = font.get_multiline_string_size(
		line.atr(line.text), HORIZONTAL_ALIGNMENT_LEFT, -1, line.get_theme_font_size(&"font_size")
	)
	var width: float = ceilf(text.x) + 1.0 + line.get_theme_stylebox(&"normal").get_minimum_size().x
	line.custom_minimum_size.x = minf(width, maxf(room, 0.0))


## Call it when a line's text has changed: a wrapping Label does not ask for more width.
func refit() -> void:
	if is_node_ready():
		_stack.queue_sort()


func _fit() -> void:
	var room: float = (owner as Hud).get_court_area().size.x - 2.0 * MARGIN
	var widest: float = 0.0
	for line: Label in _stack.get_children():
		if line.visible:
			wrap_at(line, room)
			widest = maxf(widest, line.custom_minimum_size.x)
	# Hidden chips count, so that a line does not jump as they come and go.
	var chip: Vector2 = Vector2.ZERO
	for each: Label in chips.get_children() if chips.visible else []:
		chip = chip.max(each.get_minimum_size())
	var margin: int = 0 if widest + 2.0 * (chip.x + GAP) <= room else int(chip.y + GAP)
	if margin != get_theme_constant(&"margin_top"):
		add_theme_constant_override(&"margin_top", margin)
