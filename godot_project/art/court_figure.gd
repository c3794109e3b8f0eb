@tool
class_name CourtFigure
extends CourtArt
## Base class of a paddle's, ball's or target's drawing, in live play and in a replay.
## It scales its parent against the Stage's stretch, so that the figure keeps its shape.


func _start() -> void:
	stage.style_changed.connect(_keep_shape)
	_keep_shape()


func _get_zoom() -> float:
	return stage.zoom * stage.growth


func _keep_shape() -> void:
	(get_parent() as Node2D).scale = stage.get_figure_scale()
