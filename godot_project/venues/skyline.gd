@tool
class_name Skyline
extends Resource
## A band of one colour across the whole window: hills, water, a bank of cloud, an aurora.

enum Shape { HILLS, PEAKS, FIRS, BILLOWS, DOME }

## Points per wavelength, by Shape.
const POINTS: PackedInt32Array = [32, 16, 2, 10, 24]

@export var shape: Shape = Shape.HILLS
## Alpha blends it with the sky's colour only, not with other layers.
@export var color: Color = Color.WHITE
## Its mean height over the floor.
@export_range(-400.0, 600.0, 1.0, "suffix:px") var height: float = 60.0
@export_range(0.0, 400.0, 1.0, "suffix:px") var swell: float = 20.0
@export_range(16.0, 4000.0, 1.0, "suffix:px") var wavelength: float = 600.0
@export_range(-2000.0, 2000.0, 1.0, "suffix:px") var shift: float = 0.0
## When above 0, it is cut off raggedly at this height. A white copy behind it shows as snow.
@export_range(0.0, 600.0, 1.0, "suffix:px") var ceiling: float = 0.0
## When above 0, it is a curtain of light this tall, and does not reach down to the floor.
@export_range(0.0, 200.0, 1.0, "suffix:px") var curtain: float = 0.0


func get_y(x: float) -> float:
	var waves: float = (x - shift) / wavelength
	var top: float = height + swell * _get_wave(waves)
	if ceiling > 0.0:
		top = minf(top, ceiling + 0.1 * swell * _zigzag(8.0 * waves) + 6.0 * sin(7.0 * waves))
	return -top


func get_points(left: float, right: float) -> PackedVector2Array:
	var stride: float = wavelength / POINTS[shape] if swell > 0.0 else right - left
	var points: PackedVector2Array = []
	for column: int in range(floori((left - shift) / stride), ceili((right - shift) / stride) + 1):
		var x: float = shift + column * stride
		points.append(Vector2(x, minf(get_y(x), 0.0)))
	return points


func _get_wave(waves: float) -> float:
	match shape:
		Shape.PEAKS:
			var summit: float = 0.75 + 0.25 * cos(2.4 * roundf(waves))
			return (_zigzag(waves) + 1.0) * summit - 1.0 + 0.14 * _zigzag(4.0 * waves)
		Shape.FIRS:
			return 0.5 * _zigzag(waves) + 0.22 * sin(2.1 * waves) + 0.6 * sin(0.23 * waves)
		Shape.BILLOWS:
			var across: float = 2.0 * fposmod(waves, 1.0) - 1.0
			var puff: float = 0.8 + 0.25 * sin(2.4 * floorf(waves))
			return puff * sqrt(1.2 - across * across) - 0.45 * puff + 0.5 * sin(0.9 * waves)
		Shape.DOME:
			return cos(PI * clampf(waves, -1.0, 1.0))
	return sin(TAU * waves) + 0.4 * sin(2.3 * TAU * waves + 1.0)


## 1 at each whole number and -1 halfway between.
func _zigzag(waves: float) -> float:
	return 1.0 - 4.0 * absf(waves - roundf(waves))
