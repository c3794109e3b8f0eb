class_name ChangeTable
extends HBoxContainer
## Lines of words, a value before and a value after. The columns keep their places as values change.

const ARROW: Texture2D = preload("res://art/icons/arrow.svg")
const VALUE_WIDTH: float = 62.0

## The words, the value before and the value after. An empty value before has no arrow.
var lines: Array[PackedStringArray] = []:
	set(value):
		lines = value
		_show_lines()

var _columns: Array[Label] = []


func _init() -> void:
	add_theme_constant_override(&"separation", ARROW.get_width() + 8)
	mouse_filter = MOUSE_FILTER_IGNORE
	for look: StringName in [&"Small", &"Small", &"SmallStrong"]:
		var column: Label = Label.new()
		column.theme_type_variation = look
		column.custom_minimum_size.x = VALUE_WIDTH
		add_child(column)
		_columns.append(column)
	_columns[0].size_flags_horizontal = SIZE_EXPAND_FILL
	_columns[0].clip_text = true
	_columns[1].horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	sort_children.connect(queue_redraw)


func _draw() -> void:
	var x: float = _columns[2].position.x - ARROW.get_width() - 4.0
	for index: int in lines.size():
		if lines[index][1]:
			var y: float = (index + 0.5) * size.y / lines.size() - ARROW.get_height() / 2.0
			draw_texture(ARROW, Vector2(x, y).round(), _columns[1].get_theme_color(&"font_color"))


func _show_lines() -> void:
	visible = not lines.is_empty()
	for column: int in _columns.size():
		var cells: PackedStringArray = []
		for line: PackedStringArray in lines:
			# A Label drops an empty last line.
			cells.append(line[column] if line[column] else " ")
		_columns[column].text = "\n".join(cells)
	queue_redraw()
