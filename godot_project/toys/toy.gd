@tool
class_name Toy
extends CourtShopItem
## Adds a look and a sound to a shop item with `is_toy`.

## In a picture, the toy's first target is a centred circle of this radius.
const PICTURE_RADIUS: float = 32.0

@export_group("Look")
@export var picture: Texture2D
## For a toy that aims. It points right, and is drawn to both sides at the toy's angle.
@export var arm: Texture2D

@export_group("Sound")
## In semitones from middle C. Each link of a chain plays them higher.
@export var notes: PackedInt32Array
@export_range(0.05, 1.0, 0.01, "suffix:s") var ring_seconds: float = 0.2

## Kept here, as the Court makes a new node each time that a toy is moved.
var court_svgs: SvgCache = SvgCache.new()


## In the shop's order.
static func owned(shop: CourtShop) -> Array[Toy]:
	var toys: Array[Toy] = []
	for item: CourtShopItem in shop.items:
		if item is Toy and shop.is_owned(item):
			toys.append(item)
	return toys


## The direction of `angle`, to the right (`way` 1) or the left (-1).
static func direction(angle: float, way: float) -> Vector2:
	return Vector2.from_angle(-deg_to_rad(angle)) * Vector2(way, 1.0)


func get_radius() -> float:
	return targets[0].radius if targets and targets[0] else PICTURE_RADIUS


## Draws at the origin of `frame`. `zoom` is screen pixels per unit of it, and `aim` points right.
func draw(
	canvas: CanvasItem, frame: Transform2D, svgs: SvgCache, zoom: float, aim: Vector2
) -> void:
	var share: float = get_radius() / PICTURE_RADIUS
	var parts: Array[Array] = [[picture, Transform2D.IDENTITY]]
	if arm:
		var turn: Transform2D = Transform2D(aim.angle(), Vector2.ZERO)
		parts += [[arm, turn], [arm, Transform2D.FLIP_X * turn]]
	for part: Array in parts.filter(func(each: Array) -> bool: return each[0] != null):
		var texture: Texture2D = svgs.get_texture(part[0], share * zoom)
		var size: Vector2 = texture.get_size() * share
		canvas.draw_set_transform_matrix(frame * part[1])
		canvas.draw_texture_rect(texture, Rect2(-size / 2.0, size), false)
	canvas.draw_set_transform_matrix(Transform2D.IDENTITY)
