class_name LayoutGuide
extends Control
## Drawn over the court while arranging: where balls will go, the selected toy and its handles.

const DOT: Texture2D = preload("res://art/icons/dot.svg")
const GOOD: Color = Color("ffc247")
const BAD: Color = Color("e0352b")
const EDGE: Color = Color("4a2f26")
## In window pixels.
const HANDLE_GAP: float = 13.0
const HANDLE_RADIUS: float = 7.0
## A path has a point every 6 px of court, and a dot at every second one.
const DOT_STEP: int = 2
const REFUSAL_SECONDS: float = 0.7

@onready var _arranger: Arranger = owner
@onready var _stage: Stage = _arranger.stage
@onready var _ball_path: Line2D = $BallPath
## A cross where a toy was refused.
@onready var _cross: Label = $Cross


func _ready() -> void:
	_arranger.changed.connect(_update)
	_arranger.refused.connect(_show_refusal.unbind(1))
	_stage.style_changed.connect(queue_redraw)
	($Cross/Time as Timer).timeout.connect(_cross.hide)


func _process(_delta: float) -> void:
	_ball_path.points = _stage.court.global_transform * _arranger.shop.get_ball_path()
	_ball_path.default_color = Color(_stage.climb.ink, 0.3)


func _draw() -> void:
	var toy: Toy = _arranger.selected
	if toy == null:
		return
	var layout: Dictionary = _arranger.layout.duplicate()
	if _arranger.held and _arranger.held_problem.is_empty():
		layout[toy] = _arranger.held
	for path: Dictionary in _arranger.shop.get_toy_paths(layout):
		var points: PackedVector2Array = _stage.court.global_transform * path.points
		for index: int in range(DOT_STEP, points.size(), DOT_STEP):
			if path.toy == toy:
				_draw_dot(points[index], 3.4, EDGE)
				_draw_dot(points[index], 2.2, GOOD)
			else:
				_draw_dot(points[index], 1.8, Color(_stage.climb.ink, 0.55))
	if _arranger.held or toy in _arranger.layout:
		_draw_selection(toy)


## The placed toy at `point` in the window, or null. A toy counts as at least `reach` in radius.
func find_toy(point: Vector2, reach: float) -> Toy:
	for toy: CourtShopItem in _arranger.layout:
		var centre: Vector2 = _stage.court.to_global(_arranger.layout[toy].position)
		if toy is Toy and centre.distance_to(point) <= maxf(_radius_of(toy), reach):
			return toy
	return null


## In the window. Empty unless the selected toy aims, and is held or on the court.
func get_handles() -> PackedVector2Array:
	var toy: Toy = _arranger.selected
	var handles: PackedVector2Array = []
	if toy.arm and (_arranger.held or toy in _arranger.layout):
		for way: float in [-1.0, 1.0]:
			handles.append(_get_centre() + _get_aim(way) * (_radius_of(toy) + HANDLE_GAP))
	return handles


func _update() -> void:
	for target: CourtTarget in _stage.court.get_targets():
		var is_lifted: bool = target.toy == _arranger.selected and not _arranger.held.is_empty()
		target.modulate.a = 0.3 if is_lifted else 1.0
	queue_redraw()


func _draw_dot(centre: Vector2, radius: float, color: Color) -> void:
	draw_texture_rect(DOT, Rect2(centre, Vector2.ZERO).grow(radius), false, color)


func _draw_selection(toy: Toy) -> void:
	var centre: Vector2 = _get_centre()
	var color: Color = BAD if _arranger.held_problem else GOOD
	if _arranger.held:
		var zoom: float = _stage.scale.x * _stage.growth
		var frame: Transform2D = Transform2D(0.0, Vector2.ONE * zoom, 0.0, centre)
		toy.draw(self, frame, toy.court_svgs, _stage.zoom * _stage.growth, _get_aim(1.0))
	if _arranger.held_problem:
		draw_circle(centre, _radius_of(toy) + 4.0, Color(BAD, 0.4))
	draw_circle(centre, _radius_of(toy) + 4.0, EDGE, false, 4.5, true)
	draw_circle(centre, _radius_of(toy) + 4.0, color, false, 2.5, true)
	for handle: Vector2 in get_handles():
		draw_circle(handle, HANDLE_RADIUS + 1.5, EDGE, true, -1.0, true)
		draw_circle(handle, HANDLE_RADIUS, Color.WHITE, true, -1.0, true)


func _show_refusal() -> void:
	_cross.position = _get_centre() - _cross.size / 2.0
	_cross.show()
	($Cross/Time as Timer).start(REFUSAL_SECONDS)


func _get_centre() -> Vector2:
	return _stage.court.to_global(_arranger.get_place().position)


func _get_aim(way: float) -> Vector2:
	return (Toy.direction(_arranger.get_place().angle, way) * _stage.stretch).normalized()


func _radius_of(toy: Toy) -> float:
	return toy.get_radius() * _stage.scale.x * _stage.growth
