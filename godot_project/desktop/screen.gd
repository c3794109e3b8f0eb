class_name Screen
extends RefCounted
## One screen: the part that taskbars leave free, and the system's scale for it.

var rect: Rect2i
var scale: float


func _init(usable: Rect2i, system_scale: float) -> void:
	rect = usable
	scale = system_scale


## The primary comes first. None when headless.
static func get_all(desktop: CourtDesktop) -> Array[Screen]:
	var screens: Array[Screen] = []
	var primary: int = DisplayServer.get_primary_screen()
	for index: int in DisplayServer.get_screen_count():
		var usable: Rect2i = DisplayServer.screen_get_usable_rect(index)
		var screen: Screen = Screen.new(usable, desktop.get_screen_scale(index))
		if usable.has_area():
			screens.insert(0 if index == primary else screens.size(), screen)
	return screens


## Null unless `stored` is what `to_data` gave.
static func from_data(stored: Variant) -> Screen:
	var data: Dictionary = stored if stored is Dictionary else {}
	var usable: Rect2i = Settings.rect_from(data.get("rect"))
	var system_scale: float = data.scale if Settings.is_number(data.get("scale")) else 0.0
	return Screen.new(usable, system_scale) if usable.has_area() and system_scale >= 0.5 else null


func to_data() -> Dictionary:
	return {"rect": Settings.list_from(rect), "scale": scale}
