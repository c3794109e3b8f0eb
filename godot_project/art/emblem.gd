@tool
class_name Emblem
extends Node2D
## A thought balloon that shows why a friend slipped. Its tip is at the origin.

const BALLOON: Texture2D = preload("res://art/emblems/balloon.svg")
const PLACE: Rect2 = Rect2(-2.0, -30.0, 32.0, 32.0)

## Null hides the balloon.
var picture: Texture2D:
	set(value):
		picture = value
		visible = picture != null
		queue_redraw()

var _facing: float = 1.0


func _draw() -> void:
	if picture:
		var centre: Vector2 = PLACE.get_center() * Vector2(_facing, 1.0)
		var square: Rect2 = Rect2(centre - PLACE.size / 2.0, PLACE.size)
		# A negative width mirrors the balloon. The picture is not mirrored, as it may have letters.
		draw_texture_rect(BALLOON, Rect2(square.position, square.size * Vector2(_facing, 1)), false)
		draw_texture_rect(picture, square, false)


## Moves it over the head of `body`. `facing` is 1 to open to the right and -1 to the left.
func place(body: Rect2, facing: float) -> void:
	_facing = facing
	position = Vector2(0.4 * body.size.x * facing, body.position.y + 8.0)
	queue_redraw()
