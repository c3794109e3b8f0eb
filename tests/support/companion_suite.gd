extends "window_suite.gd"
## The companion over another program, which prints the clicks and keys that it gets.

var _other
var _compositor


func _open(fields, has_compositor = true):
	if has_compositor and _compositor == null:
		_compositor = start("xcompmgr")
	await until(func(): return DisplayServer.is_window_transparency_available() == has_compositor)
	write_settings(
		fields.merged({"companion": true, "hints_seen": [Hints.MOVING, RibbonHandle.ANSWERED]})
	)
	await add_game()
	var events = ["-event", "button", "-event", "keyboard"]
	_other = start("stdbuf", ["-oL", "xev", "-geometry", "1900x1180+20+0"] + events)
	await until(func(): return not get_window().has_focus())
	await seconds(0.8)


## How many clicks and keys the other program has had since this was last asked.
func _heard():
	var text = _other.stdio.get_buffer(65536).get_string_from_utf8()
	return [text.count("ButtonPress"), text.count("KeyPress")]


## The other program's window is white.
func _color_at(point):
	var pixel = Vector2i(point * get_window().content_scale_factor)
	return DisplayServer.screen_get_pixel(get_window().position + pixel)


func _ground():
	return get_viewport().get_visible_rect().end - Vector2(30, 6)


func _heart():
	return hud("Badge").get_global_rect().get_center()
