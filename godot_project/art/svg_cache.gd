@tool
class_name SvgCache
extends RefCounted
## Keeps SVGs crisp on a scaled node. The engine draws them for the window's scale only.

## Keeps a resize from drawing every picture again at each pixel.
const SCALE_STEP: float = 0.25
## Enough for a 4K screen.
const MAX_SCALE: float = 4.0

var _scale: float = 0.0
var _textures: Dictionary[Texture2D, Texture2D] = {}


static func step(scale: float) -> float:
	return clampf(ceilf(scale / SCALE_STEP) * SCALE_STEP, SCALE_STEP, MAX_SCALE)


static func draw(picture: DPITexture, scale: float) -> Image:
	var image: Image = Image.new()
	image.load_svg_from_string(picture.get_source(), scale)
	image.fix_alpha_edges()
	return image


## In the SVG's units. `image` is it drawn at `scale`, which under 1 has rounded the size away.
static func size_of(picture: DPITexture, image: Image, scale: float) -> Vector2i:
	if scale < 1.0:
		image = Image.new()
		image.load_svg_from_string(picture.get_source())
	return (image.get_size() / maxf(scale, 1.0)).round()


## `picture` at its own size, with `scale` times as many pixels. Only the last scale is kept.
## Take sizes from the result: an SVG that is asked for its size draws and keeps a copy of its own.
func get_texture(picture: Texture2D, scale: float) -> Texture2D:
	if picture is not DPITexture:
		return picture
	if step(scale) != _scale:
		_scale = step(scale)
		clear()
	if not _textures.has(picture):
		_textures[picture] = _rasterize(picture as DPITexture)
	return _textures[picture]


func clear() -> void:
	_textures.clear()


func _rasterize(picture: DPITexture) -> Texture2D:
	var image: Image = draw(picture, _scale)
	var texture: ImageTexture = ImageTexture.create_from_image(image)
	texture.set_size_override(size_of(picture, image, _scale))
	return texture
