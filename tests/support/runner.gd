extends SceneTree
## Runs each test_ method of each test_ script in a folder. Arguments: the folder, and a filter.

var _listener = Listener.new()


class Listener:
	extends Logger
	var messages = []

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
		if not "V-Sync" in code:
			messages.append(code + rationale)


func _initialize():
	if not OS.has_environment("IDLE_COURT_SCRATCH_HOME"):
		printerr("These tests delete saves. Run them with `cargo xtask test`, which isolates them.")
		quit(1)
		return
	OS.add_logger(_listener)
	await process_frame
	var folder = OS.get_cmdline_user_args()[0]
	var filter = "".join(OS.get_cmdline_user_args().slice(1))
	var outcomes = []
	for file in DirAccess.get_files_at(folder):
		var script = load(folder.path_join(file))
		if not script.can_instantiate():
			outcomes.append(false)
			continue
		for method in script.get_script_method_list():
			var title = "%s::%s" % [file.get_basename(), method.name]
			if method.name.begins_with("test_") and (filter.is_empty() or filter in title):
				outcomes.append(await _run(script, method.name, title))
	OS.remove_logger(_listener)
	print("%d passed, %d failed" % [outcomes.count(true), outcomes.count(false)])
	quit(int(false in outcomes or outcomes.is_empty()))


func _run(script, method, title):
	_empty("user://")
	_listener.messages.clear()
	var suite = script.new()
	suite.logged = _listener.messages
	root.add_child(suite)
	await suite.before()
	await suite.call(method)
	var failures = suite.failures
	if suite.checks == 0:
		failures.append("it checked nothing")
	paused = false
	suite.queue_free()
	await process_frame
	await process_frame
	for message in _listener.messages:
		failures.append("it logged: " + message)
	print("test %s ... %s" % [title, "FAILED" if failures else "ok"])
	for failure in failures:
		print("  - ", failure)
	return failures.is_empty()


func _empty(folder):
	for file in DirAccess.get_files_at(folder):
		DirAccess.remove_absolute(folder.path_join(file))
