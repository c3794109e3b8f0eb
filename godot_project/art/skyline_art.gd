@tool
class_name SkylineArt
extends CourtArt
## A layer's skylines as one opaque mesh, with little overdraw.

## The height of the fade under a `Skyline.curtain`.
const HEM: float = 7.0

var _layer: SceneryLayer
var _skylines: Array[Skyline]
var _tint: Color


func _init(layer: SceneryLayer) -> void:
	_layer = layer
	show_behind_parent = true


func _start() -> void:
	material = stage.climb.solid


func _repaint_signal() -> Signal:
	return stage.view_changed


func _paint(brush: Brush, _config: CourtConfig) -> void:
	_tint = stage.scenery.cloud_color if _layer.is_cloud else Color.WHITE
	var view: Rect2 = stage.view().grow(_layer.sway)
	var lines: Array[PackedVector2Array] = []
	_skylines = _layer.skylines.filter(is_instance_valid)
	for skyline: Skyline in _skylines:
		lines.append(skyline.get_points(view.position.x, view.end.x))
	for index: int in lines.size():
		var skyline: Skyline = _skylines[index]
		if skyline.curtain > 0.0:
			_paint_curtain(brush, skyline, lines[index])
			continue
		var foot: float = 0.0
		for nearer: int in range(index + 1, lines.size()):
			if _is_solid(nearer):
				foot = minf(foot, _lowest(lines[nearer]))
		_paint_land(brush, index, lines[index], foot)


func _paint_land(brush: Brush, index: int, line: PackedVector2Array, foot: float) -> void:
	var color: Color = _skylines[index].color * _tint
	var trough: float = minf(_lowest(line), foot)
	var edge: PackedVector2Array = []
	var behind: PackedColorArray = []
	var base: PackedVector2Array = []
	for column: int in line.size():
		var point: Vector2 = line[column]
		var along: Vector2 = line[mini(column + 1, line.size() - 1)] - line[maxi(column - 1, 0)]
		# A steep edge needs a taller fade to be one pixel wide.
		edge.append(point + Vector2.UP * (0.3 + along.length() / along.x) / stage.zoom)
		behind.append(_color_behind(index, edge[-1]))
		base.append(Vector2(point.x, maxf(trough, point.y)))
	brush.shade(edge, line, behind, [color])
	brush.shade(line, base, [color], [color])
	brush.block(Rect2(line[0].x, trough, line[-1].x - line[0].x, foot - trough), color, color)


func _paint_curtain(brush: Brush, skyline: Skyline, line: PackedVector2Array) -> void:
	var color: Color = skyline.color * _tint
	var top: PackedVector2Array = []
	var glow: PackedColorArray = []
	for point: Vector2 in line:
		var fold: float = 0.75 + 0.25 * sin(0.045 * point.x) * sin(0.013 * point.x + skyline.shift)
		top.append(point + Vector2(0.0, -skyline.curtain * fold))
		glow.append(Color(color, color.a * fold))
	brush.shade(top, line, [Color(color, 0.0)], glow)
	brush.shade(line, Transform2D(0.0, Vector2(0.0, HEM)) * line, glow, [Color(color, 0.0)])


func _color_behind(index: int, point: Vector2) -> Color:
	for farther: int in range(index - 1, -1, -1):
		if _is_solid(farther) and _skylines[farther].get_y(point.x) < point.y:
			return _skylines[farther].color * _tint
	return Color.TRANSPARENT


func _is_solid(index: int) -> bool:
	return _skylines[index].curtain == 0.0


func _lowest(line: PackedVector2Array) -> float:
	var y: float = -INF
	for point: Vector2 in line:
		y = maxf(y, point.y)
	return y
