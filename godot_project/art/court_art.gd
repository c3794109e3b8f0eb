class_name CourtArt
extends Node2D
## Base class of the court's drawings. It repaints when the venue or the zoom changes.

@onready var stage: Stage = Stage.of(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_repaint_signal().connect(queue_redraw)
	# A removed friend or target lives until the end of the frame. Disconnect it now, so that no
	# handler runs outside the tree.
	elif what == NOTIFICATION_EXIT_TREE and get_parent().is_queued_for_deletion():
		for connection: Dictionary in get_incoming_connections():
			(connection["signal"] as Signal).disconnect(connection["callable"])


func _draw() -> void:
	if stage.is_fitted:
		var brush: Brush = Brush.new(self, stage.zoom)
		_paint(brush, stage.court.effective_config)
		brush.flush()


func _repaint_signal() -> Signal:
	return stage.style_changed


func _paint(_brush: Brush, _config: CourtConfig) -> void:
	pass
