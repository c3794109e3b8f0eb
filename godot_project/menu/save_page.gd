extends VBoxContainer
## Export, import, starting over, and the way out of a window that has no close button.

## Made on demand: a file dialog is the largest thing in the interface.
var _dialog: FileDialog
var _was_gamepad_last: bool = false

@onready var _save_manager: SaveManager = (owner as Menu).save_manager
@onready var _outcome: Label = %Outcome
@onready var _reset: Button = %Reset
@onready var _question: Control = %ResetQuestion


func _ready() -> void:
	(%Export as Button).pressed.connect(_pick_file.bind(FileDialog.FILE_MODE_SAVE_FILE))
	(%Import as Button).pressed.connect(_pick_file.bind(FileDialog.FILE_MODE_OPEN_FILE))
	(%KeepPlaying as Button).pressed.connect(_ask_about_reset.bind(false))
	(%ConfirmReset as Button).pressed.connect(_start_over)
	(%Quit as Button).pressed.connect(get_tree().quit)
	_reset.pressed.connect(_ask_about_reset.bind(true))
	visibility_changed.connect(_question.hide)
	visibility_changed.connect(_outcome.hide)


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_was_gamepad_last = event is InputEventJoypadButton


func _pick_file(mode: FileDialog.FileMode) -> void:
	if _dialog == null:
		_dialog = _make_dialog()
	_dialog.file_mode = mode
	# The system's own dialog takes no gamepad.
	_dialog.use_native_dialog = not _was_gamepad_last
	if mode == FileDialog.FILE_MODE_SAVE_FILE:
		_dialog.current_file = "idle-court-%s.json" % Time.get_date_string_from_system()
	_dialog.popup_centered_ratio(0.85)
	if _was_gamepad_last:
		_dialog.get_ok_button().grab_focus()


func _make_dialog() -> FileDialog:
	var dialog: FileDialog = FileDialog.new()
	dialog.access = FileDialog.ACCESS_FILESYSTEM
	dialog.display_mode = FileDialog.DISPLAY_LIST
	dialog.deleting_enabled = false
	dialog.favorites_enabled = false
	dialog.recent_list_enabled = false
	dialog.add_filter("*.json", "Idle Court saves")
	dialog.current_dir = OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS)
	dialog.file_selected.connect(_use_file)
	%Dialogs.add_child(dialog)
	return dialog


func _use_file(path: String) -> void:
	if _dialog.file_mode == FileDialog.FILE_MODE_SAVE_FILE:
		_report(_save_manager.export_save(path), "Exported to %s." % path.get_file())
	else:
		var done: String = "Imported %s. The game it replaced is kept beside your save."
		_report(_save_manager.import_save(path), done % path.get_file())


func _ask_about_reset(is_asking: bool) -> void:
	_question.visible = is_asking
	_outcome.hide()
	(%KeepPlaying as Button if is_asking else _reset).grab_focus()


func _start_over() -> void:
	_ask_about_reset(false)
	_report(_save_manager.reset_progress(), "A new game. The old one is kept beside your save.")


func _report(has_worked: bool, success: String) -> void:
	_outcome.text = success if has_worked else _save_manager.problem
	_outcome.show()
