@tool
class_name CourtArt
extends Node2D
## Base class of the court's drawings. It repaints when the venue or the zoom changes.
## With no Stage above it, as when its own scene is open in the editor, it does nothing.

@onready var stage: Stage = Stage.of(self)


func _ready() -> void:
	if stage:
		_repaint_signal().connect(queue_redraw)
		_start()
	if stage == null or Engine.is_editor_hint():
		set_process(false)


## A removed friend or target lives until the end of the frame. Disconnect it now, so that no
## handler runs outside the tree.
func _exit_tree() -> void:
	if get_parent().is_queued_for_deletion():
		for connection: Dictionary in get_incoming_connections():
			(connection["signal"] as Signal).disconnect(connection["callable"])


func _draw() -> void:
	if stage and stage.is_fitted:
		var brush: Brush = Brush.new(self, _get_zoom())
		_paint(brush, stage.court.effective_config)
		brush.flush()


## In place of `_ready`. It is called only if there is a Stage.
func _start() -> void:
	pass


func _repaint_signal() -> Signal:
	return stage.style_changed


func _get_zoom() -> float:
	return stage.zoom


func _paint(_brush: Brush, _config: CourtConfig) -> void:
	pass
