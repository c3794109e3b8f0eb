@tool
extends EditorPlugin
## What a test needs to work the editor from outside. A step that goes wrong logs an error.

var _court


func _play_8_hours(verdict):
	await _wait(0.5)
	var panel = _all("CourtReportPanel")[-1]
	await _click(panel.get_child(0))
	await _until(func(): return verdict in panel.get_node("Verdict").text, verdict, 60)
	_require("friendship a minute" in panel.get_node("Figures").text, "it gives the income")


func _all(type):
	return EditorInterface.get_base_control().find_children("*", type, true, false)


func _click(button):
	var centre = button.get_screen_position() + button.size / 2.0
	await _xdotool(["mousemove", int(centre.x), int(centre.y), "click", 1])


func _drag(from, to):
	var viewport = EditorInterface.get_editor_viewport_2d()
	var corner = viewport.get_parent().get_screen_position()
	for step in [[from, "mousedown"], [to, "mouseup"]]:
		var pixel = corner + viewport.global_canvas_transform * _court.to_global(step[0])
		await _xdotool(["mousemove", roundi(pixel.x), roundi(pixel.y)])
		await _xdotool([step[1], 1])


func _xdotool(arguments):
	OS.execute("xdotool", arguments.map(func(word): return str(word)))
	await _wait(0.7)


func _wait(seconds):
	await get_tree().create_timer(seconds).timeout


func _until(condition, what, patience = 15):
	for _attempt in 4 * patience:
		if condition.call():
			return
		await _wait(0.25)
	_require(false, what)


func _require(is_true, what):
	if not is_true:
		push_error("It is not so that " + what)
