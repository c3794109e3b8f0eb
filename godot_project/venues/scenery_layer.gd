@tool
class_name SceneryLayer
extends Resource
## A part of the backdrop that moves as one, and the marks of the climb at which it is in view.

const NO_LAST_MARK: int = -1

## From far to near, behind the props.
@export var skylines: Array[Skyline] = []
@export var props: Array[SceneryProp] = []
## 0 is the ground, 1 the first mark.
@export_range(0, 20) var first_mark: int = 0
## -1 keeps it in view at every height from its first.
@export_range(-1, 20) var last_mark: int = NO_LAST_MARK
## How far it sinks with each mark after its first.
@export_range(0.0, 200.0, 1.0, "suffix:px") var sink: float = 0.0
## How far it drifts to either side.
@export_range(0.0, 100.0, 1.0, "suffix:px") var sway: float = 0.0
## If true, it rises from behind the floor and does not descend from above.
@export var on_horizon: bool = false
## If true, it is tinted with `Scenery.cloud_color`, so that venues can share it.
@export var is_cloud: bool = false


## -1 before the layer is reached, 0 while it is in view, and 1 once passed. `height` is in marks.
func get_scroll(height: float) -> float:
	var last: float = INF if last_mark == NO_LAST_MARK else float(last_mark)
	return clampf(height - clampf(height, first_mark, last), -1.0, 1.0)
