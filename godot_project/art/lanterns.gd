@tool
class_name Lanterns
extends CourtArt
## One lantern in the sky for each level of the purchase that has no end.

const PICTURE: Texture2D = preload("res://shop/pictures/sky_lantern.svg")
## More would only blur together.
const MAX_SHOWN: int = 300
## Steps of the R2 sequence, which spreads any number of points evenly.
const SPREAD: Vector2 = Vector2(0.754878, 0.569840)
## The size of the newest lantern, and of the furthest.
const SIZES: Vector2 = Vector2(26.0, 9.0)

@export var item: CourtShopItem

var _count: int = 0


## Draws `count` of them in `area`. Older ones are smaller, as if they had drifted off.
static func draw_all(canvas: CanvasItem, texture: Texture2D, area: Rect2, count: int) -> void:
	for number: int in range(maxi(count - MAX_SHOWN, 0), count):
		var share: Vector2 = (Vector2(0.3, 0.5) + SPREAD * number).posmod(1.0)
		var nearness: float = 6.0 / (5.0 + count - number)
		var size: float = lerpf(SIZES.y, SIZES.x, nearness)
		var place: Rect2 = Rect2(area.position + share * area.size, Vector2.ZERO).grow(size / 2.0)
		canvas.draw_texture_rect(texture, place, false, Color(1, 1, 1, lerpf(0.65, 1.0, nearness)))


func _start() -> void:
	if stage.shop and item:
		stage.shop.changed.connect(_count_lanterns)
		_count_lanterns()


func _count_lanterns() -> void:
	if _count != stage.shop.get_level(item):
		_count = stage.shop.get_level(item)
		queue_redraw()


func _paint(_brush: Brush, config: CourtConfig) -> void:
	if _count > 0:
		var sky: Rect2 = stage.get_area().grow(-SIZES.x / 2.0)
		sky.end = Vector2(sky.end.x, -config.bound_height * stage.stretch.y - SIZES.x)
		draw_all(self, stage.get_texture(PICTURE), sky, _count)
