class_name VisitorArt
extends CourtArt
## The visitors who are waiting, behind the flags. One whose wish is met has a present overhead.

const PRESENT: String = "res://scrapbook/pictures/present.svg"
const SCALE: float = 0.85
const PRESENT_SIZE: float = 30.0
## For each waiting visitor in turn: the side, and the share of the run-off behind the flag.
const PLACES: PackedVector2Array = [Vector2(1, 0.42), Vector2(-1, 0.42), Vector2(1, -0.2)]

## Keeps the visitors loaded, so that an arrival does not wait for the disk.
@warning_ignore("unused_private_class_variable")
var _guests: GuestList = load(GuestList.PATH)
var _wishes: Array[CourtWish] = []
var _visitors: Array[Visitor] = []
## Where each was last drawn.
var _rects: Array[Rect2] = []


## `point` is in the window.
func has_visitor_at(point: Vector2) -> bool:
	return _rects.any(func(rect: Rect2) -> bool: return rect.has_point(to_local(point)))


## In the window. It is empty with nobody waiting.
func get_first_rect() -> Rect2:
	return global_transform * _rects[0] if _rects else Rect2()


func _start() -> void:
	stage.shop.changed.connect(_read_wishes)
	stage.shop.wish_made.connect(_read_wishes.unbind(1))
	stage.shop.wish_met.connect(_read_wishes.unbind(1))


func _read_wishes() -> void:
	_wishes = stage.shop.get_wishes().slice(0, PLACES.size())
	_visitors.assign(
		_wishes.map(func(wish: CourtWish) -> Visitor: return GuestList.visitor_for(wish.number))
	)
	queue_redraw()


func _paint(_brush: Brush, config: CourtConfig) -> void:
	_rects.clear()
	for index: int in _wishes.size():
		var texture: Texture2D = stage.get_texture(_visitors[index].picture)
		var size: Vector2 = texture.get_size() * SCALE * stage.growth
		var side: float = PLACES[index].x
		var x: float = side * (config.side_band_x + PLACES[index].y * config.run_off)
		var rect: Rect2 = Rect2(Vector2(x * stage.stretch.x - size.x / 2.0, -size.y), size)
		_rects.append(rect)
		# A negative width mirrors the picture, to face the court.
		draw_texture_rect(texture, Rect2(rect.position, size * Vector2(-side, 1.0)), false)
		if _wishes[index].is_met:
			var reach: float = PRESENT_SIZE * stage.growth / 2.0
			var above: Vector2 = Vector2(rect.get_center().x, rect.position.y - 0.7 * reach)
			var present: Texture2D = stage.get_texture(load(PRESENT))
			draw_texture_rect(present, Rect2(above, Vector2.ZERO).grow(reach), false)
