class_name Stage
extends Node2D
## Fits the court to the window, and tells its art when to draw again and when to keep still.

signal restyled
signal cheered

## Room over the highest arc, and under the floor line for the rack.
const HEADROOM: float = 24.0
const FOOTROOM: float = 44.0
## More than live play needs. One `Court.advance` can hold thousands of hits, and the engine keeps
## even a killed tween until it next processes tweens.
const MAX_TWEENS_PER_FRAME: int = 16

@export var court: Court

## Screen pixels per court pixel.
var zoom: float = 1.0
var reduced_motion: bool = false

var _area: Rect2 = Rect2(0, 0, 960, 560)
var _tweens_this_frame: int = 0


func _ready() -> void:
	court.config_changed.connect(_refit)


## The limit is not reset during a pause, when the engine does not free the art's tweens.
func _process(_delta: float) -> void:
	_tweens_this_frame = 0
	set_process(false)


static func of(art: Node) -> Stage:
	return art.find_parent("Stage") as Stage


func fit(area: Rect2) -> void:
	if area.has_area():
		_area = area
		_refit()


## The whole window, in the court's space.
func view() -> Rect2:
	return transform.affine_inverse() * get_viewport_rect()


## False while minimized or catching up, when nobody would see a hit or a miss.
func shows_events() -> bool:
	return visible and not court.catching_up


func shows_motion() -> bool:
	return shows_events() and not reduced_motion


## Returns whether a tween may start now, and counts it toward this frame's limit.
func reserve_tween() -> bool:
	if not shows_motion() or _tweens_this_frame >= MAX_TWEENS_PER_FRAME:
		return false
	_tweens_this_frame += 1
	set_process(true)
	return true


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
