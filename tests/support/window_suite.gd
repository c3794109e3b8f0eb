extends "suite.gd"
## Drives the real window from outside, through the X server.

const FOCUS_ATTEMPTS = 100

## The running programs, by process id. A program may die if its pipes are closed.
var _programs = {}


func before():
	await reset_window()


func reset_window():
	var window = get_window()
	window.mode = Window.MODE_WINDOWED
	window.always_on_top = false
	window.borderless = false
	window.unfocusable = false
	window.transparent = false
	window.size = Vector2i(960, 640)
	window.position = Vector2i(200, 150)
	await xdotool(["mousemove", 0, 0])
	await come_back()
	await seconds(0.2)


func _exit_tree():
	for id in _programs.keys():
		stop(id)


## Runs a program until `stop` or the end of the test. Returns its `pid`, and its output as `stdio`.
func start(program, arguments = []):
	var process = OS.execute_with_pipe(program, arguments, false)
	_programs[process.pid] = process
	return process


func stop(id):
	if _programs.erase(id):
		OS.kill(id)


func window_rect():
	return Rect2i(get_window().position, get_window().size)


## Restarts the game, with the window reset to how a new process would find it.
func relaunch():
	await seconds(0.6)
	game.free()
	await reset_window()
	await add_game()
	await seconds(0.6)


func drag(from, travel):
	await point_at(from)
	await xdotool(["mousedown", 1])
	await xdotool(["mousemove_relative", "--", travel.x, travel.y])
	await xdotool(["mouseup", 1])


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
	start("xmessage", ["-geometry", "60x40-0+0", "."])
	await until(func(): return not get_window().has_focus())
	await seconds(0.2)


func minimize():
	await xdotool(["windowminimize", window_id()])
	await until(func(): return get_window().mode == Window.MODE_MINIMIZED)


## The window manager can ignore a request for the focus, so this asks more than once.
func come_back():
	for _attempt in FOCUS_ATTEMPTS:
		await xdotool(["windowactivate", window_id()])
		if get_window().has_focus():
			await seconds(0.3)
			return
	failures.append("the window never got the focus")


func focused():
	return get_viewport().gui_get_focus_owner()
