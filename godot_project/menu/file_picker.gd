class_name FilePicker
extends VBoxContainer
## Picks a save to export or import, with the system's dialog if there is one and no gamepad is in
## use. Otherwise it lists the files itself: a gamepad cannot work FileDialog.

signal picked(path: String, is_for_writing: bool)

const FOLDER_ICON: Texture2D = preload("res://art/icons/folder.svg")
const UP: String = ".."

var folder: String = OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS)

var _is_for_writing: bool = false
var _was_gamepad_last: bool = false
## The file that the player has been asked about replacing.
var _path_to_replace: String
var _opener: Control

@onready var _files: ItemList = %Files
@onready var _file_name: LineEdit = %FileName
@onready var _confirm: Button = %Confirm


func _ready() -> void:
	_files.item_selected.connect(_on_selected)
	_files.item_activated.connect(_on_activated)
	_file_name.text_changed.connect(_reset_question.unbind(1))
	_file_name.text_submitted.connect(_accept.unbind(1))
	_confirm.pressed.connect(_accept)
	(%Cancel as Button).pressed.connect(_close)


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_was_gamepad_last = event is InputEventJoypadButton
	if is_visible_in_tree() and event.is_action_pressed(&"ui_cancel"):
		_close()
		get_viewport().set_input_as_handled()


func ask(is_for_writing: bool) -> void:
	_is_for_writing = is_for_writing
	_opener = get_viewport().gui_get_focus_owner()
	var suggestion: String = "idle-court-%s.json" % Time.get_date_string_from_system()
	_file_name.text = suggestion if is_for_writing else ""
	if (
		DisplayServer.has_feature(DisplayServer.FEATURE_NATIVE_DIALOG_FILE)
		and not _was_gamepad_last
	):
		if _ask_system() == OK:
			return
	show()
	_list(folder)
	if is_for_writing:
		_confirm.grab_focus()
	else:
		_files.grab_focus()


func _ask_system() -> Error:
	var title: String = Words.of("Export a copy") if _is_for_writing else Words.of("Import a copy")
	var mode: DisplayServer.FileDialogMode = (
		DisplayServer.FILE_DIALOG_MODE_SAVE_FILE
		if _is_for_writing
		else DisplayServer.FILE_DIALOG_MODE_OPEN_FILE
	)
	var filter: String = "*.json;" + Words.of("Idle Court saves")
	return DisplayServer.file_dialog_show(
		title, folder, _file_name.text, false, mode, [filter], _on_system_answer
	)


func _on_system_answer(has_chosen: bool, paths: PackedStringArray, _filter: int) -> void:
	if has_chosen and paths:
		folder = paths[0].get_base_dir()
		picked.emit(paths[0], _is_for_writing)


## If `wanted` cannot be opened, lists its nearest parent that can.
func _list(wanted: String) -> void:
	var listing: DirAccess = DirAccess.open(wanted)
	if listing == null:
		_list(wanted.get_base_dir() if wanted.get_base_dir() != wanted else OS.get_user_data_dir())
		return
	folder = listing.get_current_dir()
	(%Folder as Label).text = folder
	_files.clear()
	if folder.get_base_dir() != folder:
		_files.add_item(UP, FOLDER_ICON)
	elif OS.get_name() == "Windows":
		for drive: int in DirAccess.get_drive_count():
			_files.add_item(DirAccess.get_drive_name(drive) + "/", FOLDER_ICON)
	for inner: String in listing.get_directories():
		_files.add_item(inner, FOLDER_ICON)
	for file: String in listing.get_files():
		if file.get_extension().to_lower() == "json":
			_files.add_item(file)
	if _files.item_count > 0:
		_files.select(0)
	_reset_question()


func _on_selected(index: int) -> void:
	if _files.get_item_icon(index) == null:
		_file_name.text = _files.get_item_text(index)
		_reset_question()


func _on_activated(index: int) -> void:
	if _files.get_item_icon(index):
		_list(_resolve(_files.get_item_text(index)))
	else:
		_on_selected(index)
		_accept()


func _reset_question() -> void:
	_path_to_replace = ""
	_confirm.text = Words.of("Export") if _is_for_writing else Words.of("Import")


func _accept() -> void:
	var path: String = _resolve(_file_name.text)
	if DirAccess.dir_exists_absolute(path):
		_list(path)
	elif _is_for_writing and FileAccess.file_exists(path) and path != _path_to_replace:
		_path_to_replace = path
		_confirm.text = Words.of("Replace it")
		_confirm.grab_focus()
	else:
		_close()
		picked.emit(path, _is_for_writing)


func _resolve(entry: String) -> String:
	return (entry if entry.is_absolute_path() else folder.path_join(entry)).simplify_path()


func _close() -> void:
	hide()
	if _opener:
		_opener.grab_focus()
