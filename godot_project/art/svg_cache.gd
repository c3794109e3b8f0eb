class_name SvgCache
extends RefCounted
## Keeps SVGs crisp on a scaled node. The engine draws them for the window's scale only.

## Keeps a resize from drawing every picture again at each pixel.
const SCALE_STEP: float = 0.25
## Enough for a 4K screen.
const MAX_SCALE: float = 4.0

## By picture and scale, for as long as any cache holds them. Friends share a sheet of faces.
static var _shared: Dictionary[Array, WeakRef] = {}

var _scale: float = 0.0
var _textures: Dictionary[Texture2D, Texture2D] = {}


## `picture` at its own size, with `scale` times as many pixels. Only the last scale is kept.
## Take sizes from the result: an SVG that is asked for its size draws and keeps a copy of its own.
func get_texture(picture: Texture2D, scale: float) -> Texture2D:
	if picture is not DPITexture:
		return picture
	var stepped: float = clampf(ceilf(scale / SCALE_STEP) * SCALE_STEP, SCALE_STEP, MAX_SCALE)
	if stepped != _scale:
		_scale = stepped
		clear()
	if not _textures.has(picture):
		var key: Array = [picture.get_instance_id(), _scale]
		var texture: Texture2D = _shared[key].get_ref() if key in _shared else null
		_textures[picture] = (
			texture if texture else _rasterize((picture as DPITexture).get_source())
		)
		_shared[key] = weakref(_textures[picture])
	return _textures[picture]


func clear() -> void:
	_textures.clear()


func _rasterize(source: String) -> Texture2D:
	var image: Image = Image.new()
	image.load_svg_from_string(source, _scale)
	image.fix_alpha_edges()
	var texture: ImageTexture = ImageTexture.create_from_image(image)
	# A reduced image has rounded its true size away.
	if _scale < 1.0:
		image = Image.new()
		image.load_svg_from_string(source)
	texture.set_size_override((image.get_size() / maxf(_scale, 1.0)).round())
	return texture
