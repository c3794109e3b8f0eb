@tool
class_name TargetFigure
extends CourtFigure
## Draws a target from the values below. Call `queue_redraw` after changing them.

const POP_PIXELS: float = 9.0
const MAX_POP: float = 0.4

var radius: float
var for_hand: bool = false
## The toy that the target is a part of, or null. Its first target draws all of it.
var toy: Toy
var angle: float = 0.0


## The share by which a hit swells it.
func get_pop() -> float:
	return minf(POP_PIXELS / maxf(radius, 1.0), MAX_POP)


func _paint(brush: Brush, _config: CourtConfig) -> void:
	if toy:
		if is_equal_approx(radius, toy.get_radius()):
			var aim: Vector2 = Toy.direction(angle, 1.0) * stage.stretch
			toy.draw(self, Transform2D.IDENTITY, toy.court_svgs, _get_zoom(), aim)
		return
	var picture: Texture2D = stage.scenery.hand_target if for_hand else stage.scenery.prize
	if picture == null:
		brush.disc(Vector2.ZERO, radius, Color(stage.climb.ink, 0.5))
		return
	picture = stage.get_texture(picture)
	var size: Vector2 = picture.get_size() * 2.0 * radius / picture.get_width()
	draw_texture_rect(picture, Rect2(-radius * Vector2.ONE, size), false)
