extends "suite.gd"
## Drives the real window from outside, through the X server.

var _other_window = 0


func before():
	var window = get_window()
	window.mode = Window.MODE_WINDOWED
	window.always_on_top = false
	window.borderless = false
	window.size = Vector2i(960, 640)
	window.position = Vector2i(200, 150)
	await come_back()
	await seconds(0.2)


func _exit_tree():
	# A failed start gives -1, which to `kill` means every process.
	if _other_window > 0:
		OS.kill(_other_window)


func xdotool(arguments):
	if OS.execute("xdotool", arguments.map(func(word): return str(word))) != 0:
		failures.append("xdotool %s failed" % [arguments])
	await seconds(0.15)
	await frames()


func key(...names):
	for title in names:
		await xdotool(["key", title])


func window_id():
	return DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE)


func point_at(canvas_point):
	var pixel = Vector2i(canvas_point * get_window().content_scale_factor)
	await xdotool(["mousemove", "--window", window_id(), pixel.x, pixel.y])


func click(control):
	await point_at(control.get_global_rect().get_center())
	await xdotool(["click", 1])


func resize(size):
	await xdotool(["windowsize", window_id(), size.x, size.y])
	await until(func(): return get_window().size == size)
	await frames(4)


func look_away():
	_other_window = OS.create_process("xmessage", ["-geometry", "60x40-0-0", "."])
	await until(func(): return not get_window().has_focus())
	await seconds(0.2)


func minimize():
	await xdotool(["windowminimize", window_id()])
	await until(func(): return get_window().mode == Window.MODE_MINIMIZED)


func come_back():
	await xdotool(["windowactivate", window_id()])
	while not get_window().has_focus():
		await xdotool(["windowactivate", window_id()])
	await seconds(0.3)


func focused():
	return get_viewport().gui_get_focus_owner()
