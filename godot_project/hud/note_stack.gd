class_name NoteStack
extends VBoxContainer
## Every message over the court, in one column, so that no two overlap. Each is as wide as its text,
## and wraps at the window's width.

## Between the messages and each side of the window.
const MARGIN: float = 10.0
## The most that a panel adds to the width of its text.
const FRAME: float = 60.0

@onready var _area: Control = %CourtArea
## These are dropped, in this order, while the messages are taller than the court.
@onready var _optional: Array[Control] = [%Bubble, %FallNote, %NewPage, %Grabbed]


func _ready() -> void:
	sort_children.connect(_fit, CONNECT_DEFERRED)
	_area.resized.connect(_fit, CONNECT_DEFERRED)


## Call it when a message's text has changed: a wrapping Label does not ask for more width.
func refit() -> void:
	if is_node_ready():
		_fit()


func _fit() -> void:
	for note: Control in get_children():
		if not note.visible or note.size_flags_horizontal == SIZE_FILL:
			continue
		var room: float = _area.size.x - 2.0 * MARGIN
		if note is Label:
			_wrap_at(note as Label, room)
		for line: Label in note.find_children("*", "Label", true, false):
			_wrap_at(line, room - FRAME)
	for note: Control in _optional:
		if get_combined_minimum_size().y > _area.size.y:
			note.hide()


## Makes a wrapping line as wide as its text, or as `room` if that is less.
static func _wrap_at(line: Label, room: float) -> void:
	var font: Font = line.get_theme_font(&"font")
	var text: Vector2 = font.get_multiline_string_size(
		line.atr(line.text), HORIZONTAL_ALIGNMENT_LEFT, -1, line.get_theme_font_size(&"font_size")
	)
	var width: float = ceilf(text.x) + 1.0 + line.get_theme_stylebox(&"normal").get_minimum_size().x
	line.custom_minimum_size.x = minf(width, maxf(room, 0.0))
	# A wrapped Label has its height only once it has its width.
	line.size.x = maxf(line.size.x, line.custom_minimum_size.x)
	line.update_minimum_size()
