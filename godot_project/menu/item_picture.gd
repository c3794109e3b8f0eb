class_name ItemPicture
extends Control
## A kind of ball, or a place in its own colours.

## Every ball is large enough to make out, and a larger one still looks larger.
const BALL_RADIUS: Vector2 = Vector2(8.0, 20.0)
const CORNER: int = 9

var item: CourtShopItem:
	set(value):
		item = value
		visible = item.venue != null or item.ball_kind != null
		queue_redraw()

var _svgs: SvgCache = SvgCache.new()


func _draw() -> void:
	if item.venue:
		_draw_place(item.venue)
	elif item.ball_kind:
		_draw_ball(item.ball_kind)


func _draw_place(venue: CourtConfig) -> void:
	var box: StyleBoxFlat = StyleBoxFlat.new()
	box.set_corner_radius_all(CORNER)
	box.bg_color = venue.sky_color
	draw_style_box(box, Rect2(Vector2.ZERO, size))
	box.corner_radius_top_left = 0
	box.corner_radius_top_right = 0
	box.bg_color = venue.floor_color
	draw_style_box(box, Rect2(0.0, 0.74 * size.y, size.x, 0.26 * size.y))
	var ends: Array[Vector2] = [size * Vector2(0.2, 0.56), size * Vector2(0.8, 0.48)]
	var colors: Array[Color] = [venue.player_color, venue.partner_color]
	box.set_corner_radius_all(3)
	for side: int in 2:
		box.bg_color = colors[side]
		draw_style_box(box, Rect2(ends[side] - Vector2(3.0, 7.0), Vector2(6.0, 14.0)))
	draw_circle(size * Vector2(0.52, 0.26), 2.5, venue.ball_color, true, -1.0, true)


func _draw_ball(plain: CourtBallKind) -> void:
	var radius: float = clampf(13.0 * sqrt(plain.radius_scale), BALL_RADIUS.x, BALL_RADIUS.y)
	var kind: BallKind = plain as BallKind
	if kind == null or kind.picture == null:
		draw_circle(size / 2.0, radius, Color(plain.color, 1.0), true, -1.0, true)
		return
	if kind.points_ahead:
		draw_set_transform(size * Vector2(0.66, 0.36), -PI / 4.0)
	else:
		draw_set_transform(size / 2.0)
	kind.draw_picture(self, _svgs, radius, get_window().content_scale_factor)
