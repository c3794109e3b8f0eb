class_name ClimbPlot
extends Control
## A bar chart of an absence: the longest rally in each slice of time, with the best in gold.

const LABEL_ROOM: float = 18.0

var report: Dictionary = {}:
	set(value):
		report = value
		queue_redraw()


func _draw() -> void:
	if report.is_empty():
		return
	var climbs: PackedInt64Array = report.climbs
	var longest: int = report.longest
	var left_at: int = report.left_at
	var seconds: int = report.seconds_away
	var floor_y: float = size.y - LABEL_ROOM
	var unit: float = (floor_y - LABEL_ROOM) / maxi(longest, Court.get_mark(1))
	var pitch: float = size.x / maxi(climbs.size(), 1)
	var peak: int = climbs.find(longest) if longest > 0 else -1
	for index: int in climbs.size():
		var height: float = maxf(clampi(climbs[index], 0, maxi(longest, 0)) * unit, 1.0)
		var left: float = roundf(index * pitch)
		var width: float = maxf(roundf((index + 1) * pitch) - left - 1.0, 1.0)
		var color: Color = RallyPlot.BEST_COLOR if index == peak else Color(RallyPlot.INK, 0.55)
		draw_rect(Rect2(left, floor_y - height, width, height), color)
	if peak >= 0:
		var top: Vector2 = Vector2((peak + 0.5) * pitch, floor_y - longest * unit - 5.0)
		_write(Numbers.short(longest), top, RallyPlot.BEST_COLOR)
	for share: float in [0.0, 0.5, 1.0] if seconds >= 120 else [0.0, 1.0]:
		var time: String = Dates.clock(left_at + int(share * seconds))
		_write(time, Vector2(share * size.x, size.y - 1.0), Color(RallyPlot.INK, 0.75))


## Centred over `foot`, as far as the edges allow.
func _write(text: String, foot: Vector2, color: Color) -> void:
	var font: Font = get_theme_default_font()
	var width: float = (
		font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, RallyPlot.LABEL_SIZE).x
	)
	var start: Vector2 = Vector2(clampf(foot.x - width / 2.0, 0.0, size.x - width), foot.y)
	draw_string(font, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, RallyPlot.LABEL_SIZE, color)
