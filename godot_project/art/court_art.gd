class_name CourtArt
extends Node2D
## A drawing that follows the venue. It is repainted when the venue or the zoom changes.

@onready var stage: Stage = Stage.of(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		stage.restyled.connect(queue_redraw)


func _draw() -> void:
	var config: CourtConfig = stage.court.config
	if config and not config.get_problem():
		var brush: Brush = Brush.new(self, stage.zoom)
		_paint(brush, config)
		brush.finish()


func _paint(_brush: Brush, _config: CourtConfig) -> void:
	pass
