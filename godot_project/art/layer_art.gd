@tool
class_name LayerArt
extends CourtArt
## One layer of the backdrop. It is painted when it comes into view, and then only moved.

## How far a horizon layer sinks to be hidden by the floor.
const HORIZON_TRAVEL: float = 260.0
## Props are faded, so that they are not taken for balls or targets.
const HAZE: Color = Color(1.0, 1.0, 1.0, 0.62)
const SWAY_PER_TICK: float = TAU / (50.0 * Stage.TICKS_PER_SECOND)

var layer: SceneryLayer


func _init(shown: SceneryLayer) -> void:
	layer = shown
	if not layer.skylines.is_empty():
		add_child(SkylineArt.new(layer))


func place(height: float, floor_y: float) -> void:
	var scroll: float = layer.get_scroll(height)
	visible = absf(scroll) < 1.0
	var travel: float = absf(scroll) * HORIZON_TRAVEL if layer.on_horizon else scroll * floor_y
	position.y = floor_y + layer.sink * (height - scroll - layer.first_mark) + travel


func drift(tick: int, middle_x: float) -> void:
	position.x = middle_x + layer.sway * sin(tick * SWAY_PER_TICK + get_index())


func _paint(_brush: Brush, _config: CourtConfig) -> void:
	self_modulate = stage.scenery.cloud_color if layer.is_cloud else HAZE
	for prop: SceneryProp in layer.props:
		PropArt.paint(self, prop, layer.skylines)
