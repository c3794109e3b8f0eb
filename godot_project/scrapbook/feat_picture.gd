class_name FeatPicture
extends Control
## A page's picture in a white border. Until the page is earned, it is only a shadow.

const BORDER: int = 4
const PADDING: float = 9.0
const PAPER: Color = Color("fffdf7")
const BLANK: Color = Color("eee0c8")
## A row of friends overlaps by this share of each one's width.
const OVERLAP: float = 0.3

var feat: Feat
var is_earned: bool = false:
	set(value):
		is_earned = value
		queue_redraw()

var _svgs: SvgCache = SvgCache.new()
var _portraits: Array[Portrait] = []
var _picture_size: Vector2


func _ready() -> void:
	if feat.picture:
		_picture_size = _svgs.get_texture(feat.picture, 1.0).get_size()
	# The frame clips the portraits at the shoulders.
	var frame: Control = Control.new()
	frame.clip_contents = not feat.friends.is_empty()
	frame.mouse_filter = MOUSE_FILTER_IGNORE
	add_child(frame)
	frame.set_anchors_and_offsets_preset(PRESET_FULL_RECT, PRESET_MODE_MINSIZE, BORDER)
	for friend: Friend in feat.friends:
		_portraits.append(Portrait.head_of(friend))
		frame.add_child(_portraits[-1])


func _draw() -> void:
	var box: StyleBoxFlat = StyleBoxFlat.new()
	box.set_corner_radius_all(5)
	box.set_border_width_all(BORDER)
	box.border_color = PAPER if is_earned else BLANK
	box.bg_color = feat.backdrop if is_earned else BLANK
	draw_style_box(box, Rect2(Vector2.ZERO, size))
	var room: Rect2 = Rect2(Vector2.ZERO, size).grow(-PADDING)
	room.size.y -= _place_portraits()
	if feat.picture and room.has_area():
		var fit: Vector2 = room.size / _picture_size
		var share: float = minf(fit.x, fit.y)
		var zoom: float = share * get_window().content_scale_factor
		var extent: Vector2 = _picture_size * share
		var place: Rect2 = Rect2(room.get_center() - extent / 2.0, extent)
		var tint: Color = Color.WHITE if is_earned else Portrait.SHADOW
		draw_texture_rect(_svgs.get_texture(feat.picture, zoom), place, false, tint)


## Returns the portraits' height.
func _place_portraits() -> float:
	if _portraits.is_empty():
		return 0.0
	var inside: Vector2 = size - Vector2.ONE * 2.0 * BORDER
	var widths: float = 1.0 + (1.0 - OVERLAP) * (_portraits.size() - 1)
	var shape: float = Portrait.HEAD_SIZE.y / Portrait.HEAD_SIZE.x
	var width: float = minf(inside.x / widths, 0.76 * inside.y / shape)
	for index: int in _portraits.size():
		var portrait: Portrait = _portraits[index]
		var x: float = (inside.x - widths * width) / 2.0 + index * (1.0 - OVERLAP) * width
		portrait.size = Vector2(width, width * shape)
		portrait.position = Vector2(x, inside.y - 1.12 * portrait.size.y)
		portrait.level = int(is_earned)
	return width * shape
