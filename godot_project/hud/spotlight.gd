class_name Spotlight
extends Panel
## A frame around the thing that a hint is about. It follows the thing as it moves.

const MARGIN: float = 5.0

## Returns the thing's rectangle in the window, or an empty one.
var _find: Callable


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	var rect: Rect2 = _find.call()
	visible = rect.has_area()
	rect = rect.grow(MARGIN).intersection(get_viewport_rect())
	global_position = rect.position
	size = rect.size


func follow(find: Callable) -> void:
	_find = find
	set_process(true)


func stop() -> void:
	hide()
	set_process(false)
