class_name ClimbBadge
extends Control
## Shows the climb in the ribbon, which has no sky. It has the volley count, the sky's colour and
## a picture of something at that height.

const PICTURE_AREA: Rect2 = Rect2(4.0, 5.0, 34.0, 34.0)

## One for each mark. The last is used for every higher mark, and the venue's own on the ground.
@export var landmarks: Array[Texture2D] = []

var _stage: Stage
var _svgs: SvgCache = SvgCache.new()
var _box: StyleBoxFlat = StyleBoxFlat.new()

@onready var _volleys: Label = %Volleys
@onready var _meter: MarkMeter = %Meter


func _draw() -> void:
	if _stage == null:
		return
	_box.bg_color = _stage.climb.sky
	draw_style_box(_box, Rect2(Vector2.ZERO, size))
	var marks: int = mini(_stage.court.marks_reached, landmarks.size())
	var picture: Texture2D = landmarks[marks - 1] if marks > 0 else _stage.scenery.picture
	if picture == null:
		return
	var fit: Vector2 = PICTURE_AREA.size / picture.get_size()
	var share: float = minf(fit.x, fit.y)
	var extent: Vector2 = picture.get_size() * share
	var texture: Texture2D = _svgs.get_texture(picture, share * get_window().content_scale_factor)
	draw_texture_rect(texture, Rect2(PICTURE_AREA.get_center() - extent / 2.0, extent), false)


func follow(stage: Stage) -> void:
	_stage = stage
	_box.set_corner_radius_all(7)
	stage.climb.moved.connect(_show_sky)
	stage.court.volley_count_changed.connect(_show_count.unbind(1))
	visibility_changed.connect(_show_count)
	_show_sky()
	_show_count()


func _show_sky() -> void:
	_volleys.modulate = _stage.climb.ink
	_meter.modulate = _stage.climb.ink
	queue_redraw()


func _show_count() -> void:
	if is_visible_in_tree():
		_volleys.text = str(_stage.court.volley_count)
		_meter.show_climb(_stage.court)
