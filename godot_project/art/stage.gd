class_name Stage
extends Node2D
## Fits the court to the window, and tells its art when to draw again and when to keep still.

signal restyled
signal cheered

## Room over the highest arc, and under the floor line for the rack.
const HEADROOM: float = 24.0
const FOOTROOM: float = 44.0

@export var court: Court

## Screen pixels to one of the court's.
var zoom: float = 1.0
var is_calm: bool = false

var _area: Rect2 = Rect2(0, 0, 960, 560)


func _ready() -> void:
	court.config_changed.connect(_refit)


static func of(art: Node) -> Stage:
	return art.find_parent("Stage") as Stage


func fit(area: Rect2) -> void:
	if area.has_area():
		_area = area
		_refit()


## The whole window, in the court's space.
func view() -> Rect2:
	return transform.affine_inverse() * get_viewport_rect()


## Whether something that just happened is worth showing.
func is_seen() -> bool:
	return visible and not court.catching_up


func is_lively() -> bool:
	return is_seen() and not is_calm


func cheer() -> void:
	cheered.emit()


func _refit() -> void:
	var config: CourtConfig = court.config
	if config == null or config.get_problem():
		return
	var width: float = 2.0 * (config.side_band_x + config.run_off)
	var height: float = HEADROOM + config.physics.arc_height_max + config.bound_height + FOOTROOM
	scale = Vector2.ONE * minf(_area.size.x / width, _area.size.y / height)
	position = Vector2(_area.get_center().x, _area.end.y - FOOTROOM * scale.y)
	zoom = scale.x * get_window().content_scale_factor
	restyled.emit()
