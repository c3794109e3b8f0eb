class_name PlainFigure
extends RefCounted
## Draws a paddle that has no picture: a bear on the left, and a rabbit on the right.


static func color_of(config: CourtConfig, side: Paddle.Side, friend: Friend) -> Color:
	if friend:
		return friend.color
	return config.player_color if side == Paddle.PLAYER else config.partner_color


static func paint(brush: Brush, body: Rect2, side: Paddle.Side, color: Color) -> void:
	_paint_ears(brush, body, side, 0.0, color.darkened(0.28))
	if side == Paddle.PLAYER:
		for way: float in [-1.0, 1.0]:
			brush.disc(Vector2(11.0 * way, body.position.y + 3.0), 5.8, color)
			brush.disc(Vector2(11.5 * way, body.position.y + 2.5), 3.2, color.lightened(0.45))
	brush.capsule(body, color.darkened(0.28))
	brush.capsule(body.grow(-1.0).grow_side(SIDE_BOTTOM, -3.5), color)
	var belly: Vector2 = body.size * Vector2(0.62, 0.36)
	brush.capsule(Rect2(Vector2(-belly.x / 2.0, 0.06 * body.size.y), belly), color.lightened(0.35))


## Outlines the player, to tell them from the friends.
static func paint_rim(stage: Stage, brush: Brush, body: Rect2) -> void:
	var rim: Vector2 = Lineup.rim(stage)
	_paint_ears(brush, body, Paddle.PLAYER, rim.y, Lineup.rim_color(stage))
	brush.capsule(body.grow(rim.y), Lineup.rim_color(stage))
	_paint_ears(brush, body, Paddle.PLAYER, rim.x, Color.WHITE)
	brush.capsule(body.grow(rim.x), Color.WHITE)


static func _paint_ears(
	brush: Brush, body: Rect2, side: Paddle.Side, margin: float, color: Color
) -> void:
	var crown: Vector2 = Vector2(0.0, body.position.y)
	for way: float in [-1.0, 1.0]:
		if side == Paddle.PLAYER:
			brush.disc(crown + Vector2(11.0 * way, 3.0), 7.0 + margin, color)
		else:
			var ear: Rect2 = Rect2(crown + Vector2(7.0 * way - 4.0, -15.0), Vector2(8.0, 24.0))
			brush.capsule(ear.grow(margin), color)
