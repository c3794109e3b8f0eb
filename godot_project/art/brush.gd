@tool
class_name Brush
extends RefCounted
## Gathers shapes into one mesh, so that a drawing is one draw call. Edges fade over one screen
## pixel, which keeps the art crisp at any zoom.

## An unfiltered white texture. The engine's default is filtered, which is slow without a GPU.
static var _blank: CanvasTexture = _make_blank()

var _canvas: CanvasItem
var _pixel: float
var _points: PackedVector2Array = []
var _colors: PackedColorArray = []
var _indices: PackedInt32Array = []


func _init(canvas: CanvasItem, zoom: float) -> void:
	_canvas = canvas
	_pixel = 1.0 / zoom


## A line with round ends.
func stroke(from: Vector2, to: Vector2, radius: float, color: Color) -> void:
	var steps: int = 1 + 2 * ceili(0.9 * sqrt(radius / _pixel))
	var count: int = 2 * (steps + 1)
	var start: float = (to - from).angle() + PI / 2.0
	var first: int = _points.size()
	for index: int in count:
		var is_at_from: bool = index <= steps
		var way: Vector2 = Vector2.from_angle(start + PI * (index - int(not is_at_from)) / steps)
		var edge: Vector2 = (from if is_at_from else to) + way * radius
		_points.append_array([edge - way * _pixel / 2.0, edge + way * _pixel / 2.0])
		_colors.append_array([color, Color(color, 0.0)])
		_join(first + 2 * index, first + 2 * ((index + 1) % count))
	# Fill with a strip of quads, as a fan's long thin triangles are slow without a GPU.
	for rung: int in steps:
		var left: int = first + 2 * posmod((steps >> 1) - rung, count)
		var right: int = first + 2 * ((steps >> 1) + 1 + rung)
		var next_left: int = first + 2 * posmod((steps >> 1) - rung - 1, count)
		_indices.append_array([left, right, right + 2, left, right + 2, next_left])


func disc(centre: Vector2, radius: float, color: Color) -> void:
	stroke(centre, centre, radius, color)


func capsule(rect: Rect2, color: Color) -> void:
	var radius: float = minf(rect.size.x, rect.size.y) / 2.0
	var spine: Rect2 = rect.grow(-radius)
	stroke(spine.position, spine.end, radius, color)


## Fills between two rows of points. Each row takes one colour, or one for each point.
func shade(
	upper: PackedVector2Array,
	lower: PackedVector2Array,
	upper_colors: PackedColorArray,
	lower_colors: PackedColorArray
) -> void:
	for column: int in upper.size():
		if column > 0:
			_join(_points.size() - 2, _points.size())
		_points.append_array([upper[column], lower[column]])
		_colors.append(upper_colors[column % upper_colors.size()])
		_colors.append(lower_colors[column % lower_colors.size()])


func block(rect: Rect2, top: Color, bottom: Color) -> void:
	var upper: PackedVector2Array = [rect.position, Vector2(rect.end.x, rect.position.y)]
	shade(upper, [Vector2(rect.position.x, rect.end.y), rect.end], [top], [bottom])


## Draws the shapes so far. Until then, anything drawn on the canvas itself goes under them.
func flush() -> void:
	if not _indices.is_empty():
		RenderingServer.canvas_item_add_triangle_array(
			_canvas.get_canvas_item(), _indices, _points, _colors, [], [], [], _blank.get_rid()
		)
		_indices = []


static func _make_blank() -> CanvasTexture:
	var blank: CanvasTexture = CanvasTexture.new()
	blank.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	return blank


## Adds a quad between the two points starting at `one` and the two starting at `other`.
func _join(one: int, other: int) -> void:
	_indices.append_array([one, other, other + 1, one, other + 1, one + 1])
