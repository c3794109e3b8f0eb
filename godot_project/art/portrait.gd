@tool
class_name Portrait
extends Control
## A still picture of a friend, scaled to fit.

## The size of a head with its ears, and of the tallest whole friend.
const HEAD_SIZE: Vector2 = Vector2(44.0, 52.0)
const WHOLE_SIZE: Vector2 = Vector2(60.0, 130.0)
const MAX_HEIGHT: float = 102.0
const SHADOW: Color = Color(0.0, 0.0, 0.0, 0.22)

@export var is_head_only: bool = false

var friend: Friend:
	set(value):
		friend = value
		queue_redraw()
## 0 draws a silhouette, for a friend not yet met.
var level: int = 1:
	set(value):
		level = value
		self_modulate = Color.WHITE if level > 0 else SHADOW
		queue_redraw()
var worn: Wearable:
	set(value):
		worn = value
		queue_redraw()

var _svgs: SvgCache = SvgCache.new()


## A portrait of the head alone, which lets clicks through.
static func head_of(shown: Friend) -> Portrait:
	var portrait: Portrait = Portrait.new()
	portrait.friend = shown
	portrait.is_head_only = true
	portrait.mouse_filter = MOUSE_FILTER_IGNORE
	return portrait


## Where the friend's body is drawn.
func get_body() -> Rect2:
	if friend == null or friend.picture == null:
		return Rect2(Vector2.ZERO, size)
	var room: Vector2 = size / (HEAD_SIZE if is_head_only else WHOLE_SIZE)
	var unit: float = minf(room.x, room.y)
	var height: float = minf(Figure.height_of(friend.picture), MAX_HEIGHT)
	var body: Rect2 = Rect2(Vector2.ZERO, Vector2(Figure.WIDTH, height) * unit)
	body.position = (size - body.size) / 2.0 + Vector2(0.0, 0.3 * Figure.OVERHEAD * unit)
	if is_head_only:
		body.position.y = size.y - Figure.HEAD * unit
	return body


func _draw() -> void:
	if friend == null:
		return
	if friend.picture == null:
		draw_circle(size / 2.0, 0.4 * minf(size.x, size.y), friend.color, true, -1.0, true)
		_draw_face(size / 2.0, minf(size.x, size.y) / HEAD_SIZE.x)
		return
	var body: Rect2 = get_body()
	var unit: float = body.size.x / Figure.WIDTH
	var zoom: float = unit * get_window().content_scale_factor
	Figure.draw(self, _svgs.get_texture(friend.picture, zoom), body)
	Figure.draw_badges(self, Figure.BADGE, body, level, friend.badge_x)
	if worn:
		Figure.draw_worn(self, _svgs.get_texture(worn.picture, zoom), body)
	_draw_face(Figure.eyes(body), unit)


func _draw_face(eyes: Vector2, unit: float) -> void:
	if level > 0:
		var zoom: float = unit * get_window().content_scale_factor
		var sheet: Texture2D = _svgs.get_texture(Face.sheet_of(friend), zoom)
		Face.draw_cell(self, sheet, Face.Mood.CALM, eyes, unit)
