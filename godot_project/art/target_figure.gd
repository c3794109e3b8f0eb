@tool
class_name TargetFigure
extends CourtFigure
## Draws a target from the values below. Call `queue_redraw` after changing them.

var radius: float
var for_hand: bool = false


func _paint(brush: Brush, _config: CourtConfig) -> void:
	var picture: Texture2D = stage.scenery.hand_target if for_hand else stage.scenery.prize
	if picture == null:
		brush.disc(Vector2.ZERO, radius, Color(stage.climb.ink, 0.5))
		return
	picture = stage.get_texture(picture)
	var size: Vector2 = picture.get_size() * 2.0 * radius / picture.get_width()
	draw_texture_rect(picture, Rect2(-radius * Vector2.ONE, size), false)
