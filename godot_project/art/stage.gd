class_name Stage
extends Node2D
## Scales the court to the window, and tells its art when to redraw and whether to animate.

signal style_changed
## Like `style_changed`, but only if the view or the scenery changed, which most purchases do not.
signal view_changed
signal cheered
signal record_shown
signal manual_changed
## The stage is hidden while the window is minimized, and behind a replay.
signal shown_changed(is_shown: bool)
## The court's `paddle_hit`, but only while `shows_events`.
signal hit_shown(paddle: Paddle, ball: Ball)

const TICKS_PER_SECOND: float = 60.0
## Room over the highest arc, and under the floor line for the rack.
const HEADROOM: float = 24.0
const FOOTROOM: float = 44.0
## Room for the net that stops a ball at each end.
const NET_WIDTH: float = 12.0
## A limit for `Court.advance`, which can report thousands of hits in a frame. The engine keeps
## even a killed tween until it next processes tweens.
const MAX_TWEENS_PER_FRAME: int = 16
## Keepsakes are slow to rasterize, so their textures are reused down to this much smaller.
const MAX_KEEPSAKE_SHRINK: float = 1.5
const PLAIN_SCENERY: Scenery = preload("res://venues/plain_scenery.tres")

@export var court: Court
@export var climb: Climb

## Screen pixels per court pixel.
var zoom: float = 1.0
## False until the first `fit`. Art waits for it, to avoid drawing twice at launch.
var is_fitted: bool = false
var reduced_motion: bool = false
## False during auto-play, when targets with `for_hand` cannot be hit.
var is_manual: bool = true:
	set(value):
		is_manual = value
		manual_changed.emit()
## True in the strip, the transparent small window. It has no sky, scenery, particles or speech.
var is_strip: bool = false:
	set(value):
		if value != is_strip:
			is_strip = value
			for part: Node in get_children():
				if part.is_in_group(&"hidden_in_strip"):
					(part as CanvasItem).visible = not is_strip
			_refit()
var scenery: Scenery = PLAIN_SCENERY

var _area: Rect2 = Rect2(0, 0, 960, 560)
var _tweens_this_frame: int = 0
var _scenery_svgs: SvgCache = SvgCache.new()
var _friend_svgs: SvgAtlas = SvgAtlas.new()
var _keepsake_svgs: SvgCache = SvgCache.new()
var _keepsake_zoom: float = 0.0
## The view, the zoom and the scenery at the last `view_changed`.
var _last_view: Array = []


func _ready() -> void:
	court.config_changed.connect(_on_config_changed)
	court.paddle_hit.connect(_on_hit)
	visibility_changed.connect(func() -> void: shown_changed.emit(visible))


## This does not run during a pause, which is right: paused tweens are not freed either.
func _process(_delta: float) -> void:
	_tweens_this_frame = 0
	set_process(false)


static func of(art: Node) -> Stage:
	return art.find_parent("Stage") as Stage


func fit(area: Rect2) -> void:
	if area.has_area():
		is_fitted = true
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


## `picture` rasterized for the current zoom. Call it again after `style_changed`.
func get_texture(picture: Texture2D) -> Texture2D:
	return _scenery_svgs.get_texture(picture, zoom)


## Like `get_texture`, but kept across venues. For a friend's body, face or badge.
func get_friend_texture(picture: Texture2D) -> Texture2D:
	return _friend_svgs.get_texture(picture, zoom)


## Like `get_texture`, but kept across venues and small changes of zoom.
func get_keepsake_texture(picture: Texture2D) -> Texture2D:
	if zoom > _keepsake_zoom or zoom * MAX_KEEPSAKE_SHRINK < _keepsake_zoom:
		_keepsake_zoom = zoom
	return _keepsake_svgs.get_texture(picture, _keepsake_zoom)


func _on_hit(paddle: Paddle, ball: Ball) -> void:
	if shows_events():
		hit_shown.emit(paddle, ball)


## New scenery waits a frame, to spread the cost of changing venue.
func _on_config_changed() -> void:
	if _scenery_of(court.config) == scenery or not is_inside_tree():
		_refit()
	elif not get_tree().process_frame.is_connected(_refit):
		get_tree().process_frame.connect(_refit, CONNECT_ONE_SHOT)


func _scenery_of(config: CourtConfig) -> Scenery:
	var venue: Venue = config as Venue
	return venue.scenery if venue and venue.scenery else PLAIN_SCENERY


func _refit() -> void:
	var config: CourtConfig = court.effective_config
	if config.get_problem():
		return
	var width: float = 2.0 * (config.side_band_x + config.run_off + NET_WIDTH)
	var height: float = HEADROOM + config.physics.arc_height_max + config.bound_height + FOOTROOM
	scale = Vector2.ONE * minf(_area.size.x / width, _area.size.y / height)
	position = Vector2(_area.get_center().x, _area.end.y - FOOTROOM * scale.y)
	zoom = scale.x * get_window().content_scale_factor
	if _scenery_of(court.config) != scenery:
		_scenery_svgs.clear()
	scenery = _scenery_of(court.config)
	style_changed.emit()
	var framing: Array = [view(), zoom, scenery]
	if framing != _last_view:
		_last_view = framing
		view_changed.emit()
