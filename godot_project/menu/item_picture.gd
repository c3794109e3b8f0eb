class_name ItemPicture
extends Control
## A shop item's picture: its own, a keepsake's next prop, a kind of ball, or a place.

## Every ball is large enough to make out, and a larger one still looks larger.
const BALL_RADIUS: Vector2 = Vector2(9.0, 21.0)
const CORNER: int = 9
const PADDING: float = 4.0
const PAPER: Color = Color("ffe9c4")

var _item: CourtShopItem
var _level: int = 0
var _svgs: SvgCache = SvgCache.new()


func _draw() -> void:
	if _item == null:
		return
	var box: StyleBoxFlat = StyleBoxFlat.new()
	box.set_corner_radius_all(CORNER)
	box.bg_color = _item.venue.sky_color if _item.venue else PAPER
	draw_style_box(box, Rect2(Vector2.ZERO, size))
	var keepsake: Keepsake = _item as Keepsake
	if _item.venue:
		_draw_place(_item.venue, box)
	elif _item.ball_kind:
		_draw_ball(_item.ball_kind)
	elif _item is Toy:
		_draw_toy(_item as Toy)
	elif _item is Wearable:
		_draw_region((_item as Wearable).picture, (_item as Wearable).region)
	elif keepsake and keepsake.sheet and keepsake.places:
		_draw_cell(keepsake.sheet, mini(_level, keepsake.places.size() - 1), keepsake.places.size())
	elif _item is Upgrade and (_item as Upgrade).picture:
		_draw_cell((_item as Upgrade).picture, 0, 1)


func show_item(item: CourtShopItem, level: int) -> void:
	_item = item
	_level = level
	queue_redraw()


## Fits one of `cells` equal cells to the height. Of a wide one, it shows the middle.
func _draw_cell(sheet: Texture2D, index: int, cells: int) -> void:
	var cell: Vector2 = sheet.get_size() / Vector2(cells, 1.0)
	_draw_region(sheet, Rect2(Vector2(index * cell.x, 0.0), cell))


func _draw_region(sheet: Texture2D, region: Rect2) -> void:
	var room: Rect2 = Rect2(Vector2.ZERO, size).grow(-PADDING)
	var zoom: float = room.size.y / region.size.y
	var shown: Vector2 = Vector2(minf(region.size.x, room.size.x / zoom), region.size.y)
	var from: Rect2 = Rect2(region.get_center() - shown / 2.0, shown)
	var to: Rect2 = Rect2(room.get_center() - shown * zoom / 2.0, shown * zoom)
	draw_texture_rect_region(
		_svgs.get_texture(sheet, zoom * get_window().content_scale_factor), to, from
	)


func _draw_toy(toy: Toy) -> void:
	var zoom: float = (size.y / 2.0 - 0.75 * PADDING) / toy.get_radius()
	var frame: Transform2D = Transform2D(0.0, Vector2.ONE * zoom, 0.0, size / 2.0)
	toy.draw(self, frame, _svgs, zoom * get_window().content_scale_factor, Toy.direction(25.0, 1.0))


func _draw_place(venue: CourtConfig, box: StyleBoxFlat) -> void:
	box.corner_radius_top_left = 0
	box.corner_radius_top_right = 0
	box.bg_color = venue.floor_color
	draw_style_box(box, Rect2(0.0, 0.74 * size.y, size.x, 0.26 * size.y))
	var scenery: Scenery = (venue as Venue).scenery if venue is Venue else null
	if scenery and scenery.picture:
		_draw_cell(scenery.picture, 0, 1)


func _draw_ball(plain: CourtBallKind) -> void:
	var radius: float = clampf(14.0 * sqrt(plain.radius_scale), BALL_RADIUS.x, BALL_RADIUS.y)
	var kind: BallKind = plain as BallKind
	if kind == null or kind.picture == null:
		draw_circle(size / 2.0, radius, Color(plain.color, 1.0), true, -1.0, true)
		return
	if kind.points_ahead:
		draw_set_transform(size * Vector2(0.66, 0.36), -PI / 4.0)
	else:
		draw_set_transform(size / 2.0)
	kind.draw_picture(self, _svgs, radius, get_window().content_scale_factor)
