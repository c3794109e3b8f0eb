class_name Sharp
extends RefCounted
## Keeps an SVG crisp on a scaled node. The engine draws one for the window's scale only.

var _source: Texture2D
var _scale: float
var _copy: Texture2D


## `picture` with `scale` times as many pixels. The last answer is kept, as drawing an SVG is slow.
func at(picture: Texture2D, scale: float) -> Texture2D:
	# Quarters keep a resize from drawing it at every step, and keep its size in whole pixels.
	var step: float = clampf(ceilf(4.0 * scale) / 4.0, 0.25, 4.0)
	if picture != _source or step != _scale:
		_source = picture
		_scale = step
		_copy = picture
		if picture is DPITexture:
			_copy = DPITexture.create_from_string((picture as DPITexture).get_source(), step)
	return _copy
