class_name Figure
extends RefCounted
## Draws a friend's picture at any paddle size. Only the trunk stretches, so the head keeps its
## shape.
##
## A picture faces right. Its body is a capsule WIDTH wide in the middle, with OVERHEAD above it for
## ears and UNDERFOOT below it.

const WIDTH: float = 30.0
const OVERHEAD: float = 24.0
const UNDERFOOT: float = 4.0
## How much of the body, from each end, does not stretch.
const HEAD: float = 36.0
const FEET: float = 15.0
## How far the eyes are below the top of the body.
const EYE_DEPTH: float = 21.0
const BADGE: Texture2D = preload("res://art/friends/badge.svg")
const BADGE_SIZE: float = 9.0


## The scale of the head. A squat body has a smaller one.
static func unit(body: Rect2) -> float:
	return minf(body.size.x / WIDTH, body.size.y / (HEAD + FEET))


static func eyes(body: Rect2) -> Vector2:
	return Vector2(body.get_center().x, body.position.y + EYE_DEPTH * unit(body))


## The body's height in the picture, without the margins.
static func height_of(picture: Texture2D) -> float:
	return picture.get_height() - OVERHEAD - UNDERFOOT


## 1 for a paddle that faces right, and -1 for one that faces left.
static func facing(side: Paddle.Side) -> float:
	return 1.0 if side == Paddle.PLAYER else -1.0


static func draw(canvas: CanvasItem, texture: Texture2D, body: Rect2) -> void:
	var step: float = unit(body)
	var size: Vector2 = texture.get_size()
	var width: float = size.x * body.size.x / WIDTH
	var cuts: Array[float] = [0.0, OVERHEAD + HEAD, size.y - UNDERFOOT - FEET, size.y]
	var edges: Array[float] = [
		body.position.y - OVERHEAD * step,
		body.position.y + HEAD * step,
		body.end.y - FEET * step,
		body.end.y + UNDERFOOT * step,
	]
	var left: float = body.get_center().x - width / 2.0
	for part: int in 3:
		var from: Rect2 = Rect2(0.0, cuts[part], size.x, cuts[part + 1] - cuts[part])
		var to: Rect2 = Rect2(left, edges[part], width, edges[part + 1] - edges[part])
		canvas.draw_texture_rect_region(texture, to, from, Color.WHITE, false, false)


## Draws a Wearable's picture, which does not stretch.
static func draw_worn(canvas: CanvasItem, texture: Texture2D, body: Rect2) -> void:
	var size: Vector2 = texture.get_size() * Vector2(body.size.x / WIDTH, unit(body))
	var top: float = body.position.y - OVERHEAD * unit(body)
	canvas.draw_texture_rect(
		texture, Rect2(Vector2(body.get_center().x - size.x / 2.0, top), size), false
	)


## Draws a star for each level after the first, in two columns if they do not fit in one.
static func draw_badges(
	canvas: CanvasItem, badge: Texture2D, body: Rect2, level: int, offset: float
) -> void:
	var count: int = level - 1
	var side: float = BADGE_SIZE * unit(body)
	var room: float = body.size.y - (HEAD + 0.5 * FEET) * unit(body)
	var columns: int = 1 if count * side <= room else 2
	var rows: int = ceili(float(count) / columns)
	var gap: float = minf(side, room / maxi(rows, 1))
	var top: float = body.position.y + HEAD * unit(body) + 0.55 * (room - gap * rows)
	var middle: float = body.get_center().x + offset * unit(body)
	for index: int in count:
		var row: int = floori(float(index) / columns)
		var across: int = mini(columns, count - row * columns)
		var x: float = middle + side * (index % columns - across / 2.0)
		canvas.draw_texture_rect(badge, Rect2(x, top + row * gap, side, side), false)
