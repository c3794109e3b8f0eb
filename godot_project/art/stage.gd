class_name Stage
extends Node2D
## Fits the court to the window, and tells its art when to draw again and when to keep still.

signal restyled
signal cheered
signal steering_changed

## Room over the highest arc, and under the floor line for the rack.
const HEADROOM: float = 24.0
const FOOTROOM: float = 44.0
## More than live play needs. One `Court.advance` can hold thousands of hits, and the engine keeps
## even a killed tween until it next processes tweens.
const MAX_TWEENS_PER_FRAME: int = 16
## Enough for a 4K screen.
const MAX_SHARP_ZOOM: float = 4.0
const PLAIN_SCENERY: Scenery = preload("res://venues/plain_scenery.tres")

@export var court: Court
@export var climb: Climb

## Screen pixels per court pixel.
var zoom: float = 1.0
var reduced_motion: bool = false
## Whether the player steers by hand, and so can hit the targets that are for a hand.
var is_steered: bool = true:
	set(value):
		is_steered = value
		steering_changed.emit()
## The venue's, or a plain one for a config that has none.
var scenery: Scenery = PLAIN_SCENERY

var _area: Rect2 = Rect2(0, 0, 960, 560)
var _tweens_this_frame: int = 0
var _sharpened: Dictionary[Texture2D, Texture2D] = {}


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


## An SVG drawn for the present zoom, which the viewport's own oversampling does not follow.
## Ask again after `restyled`.
func sharpen(picture: Texture2D) -> Texture2D:
	var svg: DPITexture = picture as DPITexture
	if svg == null:
		return picture
	if not _sharpened.has(svg):
		var factor: float = clampf(zoom, 0.25, MAX_SHARP_ZOOM)
		var image: Image = Image.new()
		image.load_svg_from_string(svg.get_source(), factor)
		image.fix_alpha_edges()
		var sharp: ImageTexture = ImageTexture.create_from_image(image)
		# Asking the SVG for its size would make it draw and keep a copy of its own.
		sharp.set_size_override((image.get_size() / factor).round())
		_sharpened[svg] = sharp
	return _sharpened[svg]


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
	var next_zoom: float = scale.x * get_window().content_scale_factor
	var venue: Venue = config as Venue
	var next_scenery: Scenery = venue.scenery if venue and venue.scenery else PLAIN_SCENERY
	if next_zoom != zoom or next_scenery != scenery:
		_sharpened.clear()
	zoom = next_zoom
	scenery = next_scenery
	restyled.emit()
