class_name Emblem
extends Node2D
## A small balloon with a picture in it, whose point is at the origin.

const BALLOON: Texture2D = preload("res://art/emblems/balloon.svg")
const PLACE: Rect2 = Rect2(-2.0, -30.0, 32.0, 32.0)

var _picture: Texture2D
var _facing: float = 1.0


func _draw() -> void:
	if _picture:
		var centre: Vector2 = PLACE.get_center() * Vector2(_facing, 1.0)
		var square: Rect2 = Rect2(centre - PLACE.size / 2.0, PLACE.size)
		# A negative width mirrors the balloon in place. The picture may have letters in it.
		draw_texture_rect(BALLOON, Rect2(square.position, square.size * Vector2(_facing, 1)), false)
		draw_texture_rect(_picture, square, false)


## Over the brow of a paddle with this body.
func place(body: Rect2, facing: float) -> void:
	position = Vector2(0.4 * body.size.x * facing, body.position.y + 8.0)


## Null hides it. `facing` is 1 to open to the right and -1 to the left.
func display(picture: Texture2D, facing: float) -> void:
	_picture = picture
	_facing = facing
	visible = picture != null
	queue_redraw()
