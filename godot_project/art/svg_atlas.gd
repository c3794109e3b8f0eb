@tool
class_name SvgAtlas
extends RefCounted
## Draws SVGs side by side on one texture, so that all that is made of them is one draw call.

## In the SVGs' units: room for the game's friends and their faces.
const PAGE: Vector2i = Vector2i(388, 448)
## Places are whole pixels at every scale, with a gap between pictures.
const GRID: int = 4
const MIN_SCALE: float = 0.5

var _scale: float = 0.0
var _textures: Dictionary[Texture2D, Texture2D] = {}
var _image: Image
var _page: ImageTexture
## The row that is being filled.
var _row: Rect2i
## Pictures as wide as the page are stacked from its foot, so that they break no row.
var _foot: int


## As `SvgCache.get_texture`.
func get_texture(picture: Texture2D, scale: float) -> Texture2D:
	if picture is not DPITexture:
		return picture
	var stepped: float = SvgCache.step(maxf(scale, MIN_SCALE))
	if stepped != _scale:
		_scale = stepped
		_textures.clear()
		_start_page()
	if not _textures.has(picture):
		_textures[picture] = _add(picture as DPITexture)
	return _textures[picture]


func _start_page() -> void:
	var pixels: Vector2i = PAGE * _scale
	_image = Image.create_empty(pixels.x, pixels.y, false, Image.FORMAT_RGBA8)
	_page = ImageTexture.new()
	_row = Rect2i()
	_foot = PAGE.y


func _add(picture: DPITexture) -> Texture2D:
	var image: Image = SvgCache.draw(picture, _scale)
	var size: Vector2i = SvgCache.size_of(picture, image, _scale)
	var room: Vector2i = (size + Vector2i.ONE * (GRID >> 1)).snappedi(GRID)
	if room.max(PAGE) != PAGE:
		return picture
	var corner: Vector2i = _reserve(room)
	_image.blit_rect(image, Rect2i(Vector2i.ZERO, image.get_size()), corner * _scale)
	_page.set_image(_image)
	_page.set_size_override(PAGE)
	var texture: AtlasTexture = AtlasTexture.new()
	texture.atlas = _page
	texture.region = Rect2(corner, size)
	return texture


func _reserve(room: Vector2i) -> Vector2i:
	var is_wide: bool = room.x == PAGE.x
	if not is_wide and _row.end.x + room.x > PAGE.x:
		_row = Rect2i(0, _row.end.y, 0, 0)
	if (_row.end.y if is_wide else _row.position.y) + room.y > _foot:
		_start_page()
	if is_wide:
		_foot -= room.y
		return Vector2i(0, _foot)
	var corner: Vector2i = Vector2i(_row.end.x, _row.position.y)
	_row = _row.merge(Rect2i(corner, room))
	return corner
