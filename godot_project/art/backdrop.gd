@tool
class_name Backdrop
extends Control
## The scenery's layers, placed for the climb's height. Anything below the floor is clipped,
## because hidden pixels cost as much to draw as visible ones.

var _scenery: Scenery

@onready var _stage: Stage = Stage.of(self)


func _ready() -> void:
	set_process(false)
	if _stage:
		_stage.style_changed.connect(_update_style)
		_stage.climb.moved.connect(_place_layers)
		visibility_changed.connect(_update_process)
		_update_process()


func _process(_delta: float) -> void:
	if _stage.shows_motion() and not _stage.court.waiting:
		for art: LayerArt in get_children():
			if art.visible:
				art.drift(_stage.court.tick_count, -position.x)


## The sky is normally the viewport's clear colour, but a transparent window has none, and the
## editor has its own.
func _draw() -> void:
	if _stage and (get_viewport().transparent_bg or Engine.is_editor_hint()):
		draw_rect(Rect2(Vector2.ZERO, size), _stage.climb.sky)


func _update_process() -> void:
	set_process(is_visible_in_tree() and _stage.is_live())


func _update_style() -> void:
	var view: Rect2 = _stage.view()
	position = view.position
	# One pixel over, so that rounding leaves no seam above the floor.
	size = Vector2(view.size.x, 1.0 / _stage.zoom - view.position.y)
	if _scenery != _stage.scenery or Engine.is_editor_hint():
		_scenery = _stage.scenery
		for art: Node in get_children():
			art.free()
		for layer: SceneryLayer in _scenery.layers:
			if layer:
				add_child(LayerArt.new(layer))
	for art: LayerArt in get_children():
		art.position.x = -position.x
	_place_layers()


func _place_layers() -> void:
	queue_redraw()
	for art: LayerArt in get_children():
		art.place(_stage.climb.height, -position.y)
