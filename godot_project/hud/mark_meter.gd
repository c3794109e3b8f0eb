@tool
class_name MarkMeter
extends Control
## A bar that fills on the way from one mark to the next.

var share: float = 0.0:
	set(value):
		share = clampf(value, 0.0, 1.0)
		queue_redraw()


func _draw() -> void:
	var brush: Brush = Brush.new(self, get_window().content_scale_factor)
	brush.capsule(Rect2(Vector2.ZERO, size), Color(Color.WHITE, 0.2))
	if share > 0.0:
		brush.capsule(Rect2(0.0, 0.0, lerpf(size.y, size.x, share), size.y), Color.WHITE)
	brush.flush()


func show_climb(court: Court) -> void:
	var last: int = Court.get_mark(court.marks_reached) if court.marks_reached > 0 else 0
	var next: int = Court.get_mark(court.marks_reached + 1)
	share = float(court.volley_count - last) / maxi(next - last, 1)
