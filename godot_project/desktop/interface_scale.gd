class_name InterfaceScale
extends RefCounted
## How large the interface is drawn in a window of a given shape and size.

## By DesktopWindow.Shape: the smallest size that the layout fits. It limits the scale.
const MIN_SIZES: Array[Vector2] = [Vector2(480, 320), Vector2(360, 240), Vector2(620, 130)]
## By DesktopWindow.Shape: the size at which it is drawn at 100%.
const FULL_SIZES: Array[Vector2] = [Vector2(960, 640), Vector2(600, 400), Vector2(640, 160)]
## Any smaller, and text is hard to read.
const MIN_AUTOMATIC: float = 0.8


static func of(shape: int, window_size: Vector2, screen_scale: float, chosen: float) -> float:
	var size: Vector2 = window_size.max(MIN_AUTOMATIC * MIN_SIZES[shape])
	var to_full: Vector2 = size / FULL_SIZES[shape]
	var to_min: Vector2 = size / MIN_SIZES[shape]
	var automatic: float = maxf(minf(to_full.x, to_full.y), MIN_AUTOMATIC * screen_scale)
	return minf(automatic * clampf(chosen, 0.5, 2.0), minf(to_min.x, to_min.y))
