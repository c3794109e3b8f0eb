@tool
class_name PaddleFigure
extends CourtFigure
## Draws a paddle from the values below. Call `queue_redraw` after changing them.

const TIRED: SlipLook = preload("res://art/tired.tres")
const SQUASH: Vector2 = Vector2(0.72, 1.1)
## Longer than the slowest ball takes to cross.
const MAX_SLIP_SECONDS: float = 4.0
const GLAD_SECONDS: float = 0.45
const MISS_SECONDS: float = 2.0

## In the court's pixels.
var size: Vector2
var side: Paddle.Side
var row: int = 0
## Null for the player.
var friend: Friend
var level: int = 1
var worn: Wearable
## True for the player among several friends.
var has_rim: bool = false
## The look of the slip in progress, or null. A slip is a friend's flaw or tiredness taking effect.
var slip: SlipLook:
	set(value):
		if value != slip:
			slip = value
			_emblem.picture = slip.emblem if slip else null
			queue_redraw()

var _eyes: Vector2

@onready var face: Face = $Face
@onready var _emblem: Emblem = $Emblem


## In this node's space.
func get_body() -> Rect2:
	var drawn: Vector2 = Vector2(size.x, size.y / stage.get_figure_scale().y)
	return Rect2(-drawn / 2.0, drawn)


func _paint(brush: Brush, config: CourtConfig) -> void:
	var body: Rect2 = get_body()
	# The rows behind never cover the player or the partner.
	z_index = -mini(row, 1)
	if has_rim:
		PlainFigure.paint_rim(stage, brush, body)
	if friend and friend.picture:
		_paint_friend(body)
	else:
		PlainFigure.paint(brush, body, side, PlainFigure.color_of(config, side, friend))
		_eyes = Vector2(0.0, minf(-0.2 * body.size.y, body.position.y + 27.0))
	face.position = _eyes
	face.scale = Vector2.ONE * Figure.unit(body)
	face.sheet = stage.get_friend_texture(Face.sheet_of(friend))
	_emblem.place(body, Figure.facing(side))


func _paint_friend(body: Rect2) -> void:
	draw_set_transform(Vector2.ZERO, 0.0, Vector2(Figure.facing(side), 1.0))
	var picture: Texture2D = slip.picture if slip and slip.picture else friend.picture
	Figure.draw(self, stage.get_friend_texture(picture), body)
	Figure.draw_badges(self, stage.get_friend_texture(Figure.BADGE), body, level, friend.badge_x)
	if worn:
		Figure.draw_worn(self, stage.get_friend_texture(worn.picture), body)
	draw_set_transform(Vector2.ZERO)
	_eyes = Figure.eyes(body)
