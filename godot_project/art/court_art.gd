class_name CourtArt
extends Node2D
## A drawing that follows the venue. It is repainted when the venue or the zoom changes.

@onready var stage: Stage = Stage.of(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_repaint_signal().connect(queue_redraw)
	# A friend or a target that has left the court is freed only at the end of the frame, and must
	# hear nothing meanwhile.
	elif what == NOTIFICATION_EXIT_TREE and get_parent().is_queued_for_deletion():
		for connection: Dictionary in get_incoming_connections():
			(connection["signal"] as Signal).disconnect(connection["callable"])


func _draw() -> void:
	var config: CourtConfig = stage.court.config
	if stage.is_fitted and config and not config.get_problem():
		var brush: Brush = Brush.new(self, stage.zoom)
		_paint(brush, config)
		brush.flush()


func _repaint_signal() -> Signal:
	return stage.style_changed


func _paint(_brush: Brush, _config: CourtConfig) -> void:
	pass
