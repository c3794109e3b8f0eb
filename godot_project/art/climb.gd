@tool
class_name Climb
extends Node
## Raises the backdrop and changes the sky at each mark (a milestone in the rally's count).

signal moved
signal ink_changed

const SOLID: Shader = preload("res://art/solid.gdshader")
const RISE_SECONDS: float = 1.2
const FALL_SECONDS: float = 1.0
const NIGHT_LUMINANCE: float = 0.5
const DAY_INK: Color = Color("5a3a2c")
const NIGHT_INK: Color = Color("ffeccc")

## In marks. It has a fraction only during a rise or a fall.
var height: float = 0.0
var sky: Color
## The colour of lines and text: the config's `line_color`, unless the sky would hide it.
var ink: Color
## The material for land. It is not a file, as the editor would save each change of sky to it.
var solid: ShaderMaterial = ShaderMaterial.new()
## Used in place of `Court.volley_count` during a replay.
var replay_count: int = 0:
	set(value):
		replay_count = value
		_follow_court()

var _marks: int = 0
var _from_height: float = 0.0
var _from_sky: Color
## Progress of the rise or fall, 0 to 1. Not a Tween, as one frame can restart it many times.
var _progress: float = 1.0

@onready var _stage: Stage = Stage.of(self)


func _ready() -> void:
	set_process(false)
	solid.shader = SOLID
	if _stage:
		_stage.court.volley_count_changed.connect(_follow_court.unbind(1))
		_stage.style_changed.connect(_snap)
		_stage.visibility_changed.connect(_snap)


func _process(delta: float) -> void:
	_show(_progress + delta / (RISE_SECONDS if _marks > _from_height else FALL_SECONDS))


func _follow_court() -> void:
	if not _stage.visible or _marks_now() == _marks:
		return
	_marks = _marks_now()
	_from_height = height
	_from_sky = sky
	_show(0.0 if _stage.shows_events() and can_process() else 1.0)


func _snap() -> void:
	_marks = _marks_now()
	_show(1.0)


func _marks_now() -> int:
	return Court.get_marks_at(maxi(_stage.court.volley_count, replay_count))


## With reduced motion the height changes at once. The sky still fades, or a fall would flash.
func _show(progress: float) -> void:
	_progress = minf(progress, 1.0)
	set_process(_progress < 1.0)
	var config: CourtConfig = _stage.court.effective_config
	var share: float = smoothstep(0.0, 1.0, _progress)
	var has_arrived: bool = _progress == 1.0 or _stage.reduced_motion
	height = float(_marks) if has_arrived else lerpf(_from_height, _marks, share)
	sky = _from_sky.lerp(_stage.scenery.get_sky(config.sky_color, _marks), share)
	# The clear colour is free to draw but global, so only the visible stage may set it.
	if _stage.is_live():
		RenderingServer.set_default_clear_color(sky)
	solid.set_shader_parameter(&"sky", Vector3(sky.r, sky.g, sky.b))
	_choose_ink(config.line_color)
	moved.emit()


func _choose_ink(line_color: Color) -> void:
	var is_night: bool = sky.get_luminance() < NIGHT_LUMINANCE
	var next: Color = line_color
	if is_night == (line_color.get_luminance() < NIGHT_LUMINANCE):
		next = NIGHT_INK if is_night else DAY_INK
	if next != ink:
		ink = next
		ink_changed.emit()
