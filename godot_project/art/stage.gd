@tool
class_name Stage
extends Node2D
## Fits the court to the window, and tells its art when to redraw and whether to animate.
##
## The Stage has one scale for both axes, which suits the scenery. In a very wide or tall window,
## it also stretches the Court along one axis.

signal style_changed
## Like `style_changed`, but only if the view or the scenery changed, which most purchases do not.
signal view_changed
## A running ability has changed the paddles' heights, and nothing else that is drawn.
signal paddles_resized
## A ball or a paddle has come, gone or changed its place in the order. Targets do not count.
signal lineup_changed
signal cheered
signal record_shown
signal manual_changed
## The stage is hidden while the window is minimized, and behind a replay.
signal shown_changed(is_shown: bool)
## The court's `paddle_hit`, but only while `shows_events`.
signal hit_shown(paddle: Paddle, ball: Ball)

const TICKS_PER_SECOND: float = 60.0
## Room over the highest arc for a friend's ears, and under the floor line for the keepsakes.
const HEADROOM: float = 6.0
const RIBBON_HEADROOM: float = 36.0
const FOOTROOM: float = 44.0
const RIBBON_FOOTROOM: float = 96.0
## About how tall a keepsake is. The ribbon enlarges them to fill its floor.
const KEEPSAKE_HEIGHT: float = 36.0
## A window may be this many times wider or taller than the court before the court stretches.
const SLACK: Vector2 = Vector2(1.25, 1.8)
const MAX_STRETCH: Vector2 = Vector2(4.5, 2.0)
const MAX_GROWTH: float = 2.0
## The editor's view can be zoomed, so its pictures have more pixels.
const EDITOR_ZOOM: float = 2.0
## Room for the net that stops a ball at each end.
const NET_WIDTH: float = 12.0
## A limit for `Court.advance`, which can report thousands of hits in a frame. The engine keeps
## even a killed tween until it next processes tweens.
const MAX_TWEENS_PER_FRAME: int = 16
## Keepsakes are slow to rasterize, so their textures are reused down to this much smaller.
const MAX_KEEPSAKE_SHRINK: float = 1.5
## The config's properties that the art is drawn from, apart from the paddles' heights.
const SHAPE: Array[StringName] = [
	&"bound_height",
	&"side_band_x",
	&"run_off",
	&"paddle_x",
	&"paddle_thickness",
	&"ball_radius",
	&"rack_area",
	&"sky_color",
	&"floor_color",
	&"line_color",
	&"ball_color",
	&"player_color",
	&"partner_color",
]
const PLAIN_SCENERY: Scenery = preload("res://venues/plain_scenery.tres")

@export var court: Court
@export var climb: Climb
## For the friends' levels and the keepsakes. It may be null.
@export var shop: CourtShop

## Screen pixels per court pixel.
var zoom: float = 1.0
## Multiply a position in the Court by this to get its position in the Stage.
var stretch: Vector2 = Vector2.ONE
## How much paddles, balls and targets are enlarged on a court that is stretched wide.
var growth: float = 1.0
## False until the first `fit`. Art waits for it, to avoid drawing twice at launch.
var is_fitted: bool = false
var reduced_motion: bool = false
## False during auto-play, when targets with `for_hand` cannot be hit.
var is_manual: bool = true:
	set(value):
		is_manual = value
		manual_changed.emit()
## True in the ribbon, the transparent small window. It has no sky, scenery, particles or speech.
var is_ribbon: bool = false:
	set(value):
		if value != is_ribbon:
			is_ribbon = value
			for part: Node in get_children():
				if part.is_in_group(&"hidden_in_ribbon"):
					(part as CanvasItem).visible = not is_ribbon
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
## What `_read_shape` gave at the last `style_changed`, and the paddles' heights since.
var _shape: Array = []
var _heights: Vector2
var _lineup: Array[Node] = []


func _ready() -> void:
	if court == null:
		return
	court.config_changed.connect(_on_config_changed)
	court.paddle_hit.connect(_on_hit)
	court.child_order_changed.connect(_on_children_changed)
	_on_children_changed()
	visibility_changed.connect(func() -> void: shown_changed.emit(visible))
	if Engine.is_editor_hint():
		# Scenery has no signal for an edit, but every edit passes through the undo history.
		var history: Object = Engine.get_singleton(&"EditorInterface").call(&"get_editor_undo_redo")
		history.connect(&"history_changed", _refit, CONNECT_DEFERRED)
		history.connect(&"version_changed", _refit, CONNECT_DEFERRED)


## `fit` derives these, from a previewed venue too, so the scene must not store them.
func _validate_property(property: Dictionary) -> void:
	if property.name in ["position", "scale"]:
		property.usage = PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_READ_ONLY


## This does not run during a pause, which is right: paused tweens are not freed either.
func _process(_delta: float) -> void:
	_tweens_this_frame = 0
	set_process(false)


## Null unless `art` is under a Stage that has its Court.
static func of(art: Node) -> Stage:
	var above: Node = art.get_parent()
	while above and above is not Stage:
		above = above.get_parent()
	return above if above and (above as Stage).court else null


func fit(area: Rect2) -> void:
	if area.has_area():
		is_fitted = true
		_area = area
		_refit()


## For a record, and for the ending.
func cheer(is_record: bool) -> void:
	cheered.emit()
	if is_record:
		record_shown.emit()


## The whole window, in the Stage's space.
func view() -> Rect2:
	return transform.affine_inverse() * Rect2(Vector2.ZERO, (get_parent() as Control).size)


## The area given to `fit`, in the Stage's space.
func get_area() -> Rect2:
	return transform.affine_inverse() * _area


## The scale at which a child of the Court keeps its shape.
func get_figure_scale() -> Vector2:
	return Vector2.ONE * growth / stretch


## False while minimized, behind a replay and in the editor, when no art needs to run each frame.
func is_live() -> bool:
	return visible and not Engine.is_editor_hint()


## Also false while catching up, when nobody would see a hit or a miss.
func shows_events() -> bool:
	return is_live() and not court.catching_up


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
	return _friend_svgs.get_texture(picture, zoom * growth)


## Like `get_texture`, but kept across venues and small changes of zoom.
func get_keepsake_texture(picture: Texture2D) -> Texture2D:
	var wanted: float = zoom * (RIBBON_FOOTROOM / KEEPSAKE_HEIGHT if is_ribbon else 1.0)
	if wanted > _keepsake_zoom or wanted * MAX_KEEPSAKE_SHRINK < _keepsake_zoom:
		_keepsake_zoom = wanted
	return _keepsake_svgs.get_texture(picture, _keepsake_zoom)


func _on_hit(paddle: Paddle, ball: Ball) -> void:
	if shows_events():
		hit_shown.emit(paddle, ball)


func _on_children_changed() -> void:
	var before: Array[Node] = _lineup
	_lineup = court.get_children().filter(
		func(child: Node) -> bool: return child is not CourtTarget
	)
	if _lineup != before:
		lineup_changed.emit()


## New scenery waits a frame, to spread the cost of changing venue.
func _on_config_changed() -> void:
	var config: CourtConfig = court.effective_config
	if config.get_problem():
		return
	var heights: Vector2 = Vector2(config.paddle_height, config.partner_height)
	# Abilities change the pay and the paddles every few seconds, which must not redraw everything.
	if _read_shape() == _shape and not Engine.is_editor_hint():
		if heights != _heights:
			paddles_resized.emit()
		_heights = heights
	elif _find_scenery() == scenery or not is_inside_tree():
		_refit()
	elif not get_tree().process_frame.is_connected(_refit):
		get_tree().process_frame.connect(_refit, CONNECT_ONE_SHOT)


func _read_shape() -> Array:
	var config: CourtConfig = court.effective_config
	return [court.get_base_config(), config.physics.arc_height_max] + SHAPE.map(config.get)


func _find_scenery() -> Scenery:
	var venue: Venue = court.get_base_config() as Venue
	return venue.scenery if venue and venue.scenery else PLAIN_SCENERY


func _refit() -> void:
	if not is_inside_tree() or court.effective_config.get_problem():
		return
	_place(court.effective_config)
	_shape = _read_shape()
	_heights = Vector2(court.effective_config.paddle_height, court.effective_config.partner_height)
	if _find_scenery() != scenery:
		_scenery_svgs.clear()
	scenery = _find_scenery()
	style_changed.emit()
	var framing: Array = [view(), zoom, scenery]
	if framing != _last_view:
		_last_view = framing
		view_changed.emit()


func _place(config: CourtConfig) -> void:
	var foot: float = RIBBON_FOOTROOM if is_ribbon else FOOTROOM
	var head: float = RIBBON_HEADROOM if is_ribbon else HEADROOM
	var width: float = 2.0 * (config.side_band_x + config.run_off + NET_WIDTH)
	var height: float = head + config.physics.arc_height_max + config.bound_height + foot
	var fits: Vector2 = _area.size / Vector2(width, height)
	scale = Vector2.ONE * minf(fits.x, fits.y)
	if Engine.is_editor_hint():
		zoom = scale.x * EDITOR_ZOOM
	else:
		zoom = scale.x * get_window().content_scale_factor
		var slack: Vector2 = Vector2.ONE if is_ribbon else SLACK
		stretch = (fits / scale / slack).clamp(Vector2.ONE, MAX_STRETCH)
		growth = minf(sqrt(stretch.x), MAX_GROWTH)
		court.scale = stretch
	position = Vector2(_area.get_center().x, _area.end.y - foot * stretch.y * scale.y)
