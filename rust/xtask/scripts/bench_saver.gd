extends SceneTree
## For `cargo xtask bench compare`. Its arguments are a way to save, then "loop" to save until it is
## killed, or "check" to see what a kill left.

const PATH: String = "user://bench.json"
const TIMED_SAVES: int = 20

var _manager: SaveManager
## The same fields, for the few lines of saving that a tutorial teaches.
var _fields: Dictionary = ProgressionData.new().to_dict()


func _initialize() -> void:
	await process_frame
	if OS.get_cmdline_user_args()[0] == "SaveManager":
		_manager = SaveManager.new()
		_manager.save_path = PATH
		root.add_child(_manager)
	if OS.get_cmdline_user_args()[1] == "loop":
		_save()
		printerr("Saving")
		while true:
			_save()
	var is_whole: bool = _load() > 0
	var started: int = Time.get_ticks_usec()
	for _round: int in TIMED_SAVES:
		_save()
	var seconds: float = (Time.get_ticks_usec() - started) / 1e6 / TIMED_SAVES
	print(JSON.stringify({"is_whole": is_whole, "save_seconds": seconds}))
	quit()


func _save() -> void:
	if _manager:
		_manager.award(1)
		_manager.save()
	else:
		_fields.soul_balance += 1
		FileAccess.open(PATH, FileAccess.WRITE).store_string(JSON.stringify(_fields))


func _load() -> int:
	if _manager:
		return _manager.progression.soul_balance
	var json: JSON = JSON.new()
	return json.data["soul_balance"] if json.parse(FileAccess.get_file_as_string(PATH)) == OK else 0
