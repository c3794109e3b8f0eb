class_name ChangeTable
extends GridContainer
## A table of label, old value and new value. The columns do not shift as values change.

const ARROW: Texture2D = preload("res://art/icons/arrow.svg")
const VALUE_WIDTH: float = 62.0
## By column.
const VARIATIONS: Array[StringName] = [&"Small", &"Small", &"SmallStrong"]

## Each is a label, an old value and a new value. An empty old value hides the arrow.
var lines: Array[PackedStringArray] = []:
	set(value):
		lines = value
		_show_lines()


func _init() -> void:
	columns = VARIATIONS.size()
	add_theme_constant_override(&"h_separation", ARROW.get_width() + 8)
	add_theme_constant_override(&"v_separation", 3)
	mouse_filter = MOUSE_FILTER_IGNORE
	sort_children.connect(queue_redraw)


func _draw() -> void:
	for index: int in lines.size():
		if lines[index][1]:
			var before: Label = get_child(index * columns + 1)
			var corner: Vector2 = Vector2(4.0, -(before.size.y + ARROW.get_height()) / 2.0)
			corner += before.get_rect().end
			draw_texture(ARROW, corner.round(), before.get_theme_color(&"font_color"))


func _show_lines() -> void:
	visible = not lines.is_empty()
	while get_child_count() < lines.size() * columns:
		add_child(_make_cell(get_child_count() % columns))
	for index: int in get_child_count():
		var cell: Label = get_child(index)
		cell.visible = index < lines.size() * columns
		if cell.visible:
			cell.text = lines[floori(float(index) / columns)][index % columns]
	queue_redraw()


func _make_cell(column: int) -> Label:
	var cell: Label = Label.new()
	cell.theme_type_variation = VARIATIONS[column]
	cell.custom_minimum_size.x = VALUE_WIDTH
	if column == 0:
		cell.size_flags_horizontal = SIZE_EXPAND_FILL
		cell.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	elif column == 1:
		cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	return cell
