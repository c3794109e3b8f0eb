extends VBoxContainer
## Export, import, starting over, and the way out of a window that has no close button.

@onready var _save_manager: SaveManager = (owner as Menu).save_manager
@onready var _outcome: Label = %Outcome
@onready var _picker: FilePicker = %Picker
@onready var _reset: Button = %Reset
@onready var _question: Control = %ResetQuestion


func _ready() -> void:
	(%Export as Button).pressed.connect(_picker.ask.bind(true))
	(%Import as Button).pressed.connect(_picker.ask.bind(false))
	_picker.picked.connect(_use_file)
	(%KeepPlaying as Button).pressed.connect(_ask_about_reset.bind(false))
	(%ConfirmReset as Button).pressed.connect(_start_over)
	(%Quit as Button).pressed.connect(get_tree().quit)
	_reset.pressed.connect(_ask_about_reset.bind(true))
	visibility_changed.connect(_picker.hide)
	visibility_changed.connect(_question.hide)
	visibility_changed.connect(_outcome.hide)


func _use_file(path: String, is_for_writing: bool) -> void:
	var file: Dictionary = {"file": path.get_file()}
	if is_for_writing:
		_report(_save_manager.export_save(path), Words.of("Exported to {file}.", file))
	else:
		_report(
			_save_manager.import_save(path),
			Words.of("Imported {file}. The game it replaced is kept beside your save.", file)
		)


func _ask_about_reset(is_asking: bool) -> void:
	_question.visible = is_asking
	_outcome.hide()
	(%KeepPlaying as Button if is_asking else _reset).grab_focus()


func _start_over() -> void:
	_ask_about_reset(false)
	_report(
		_save_manager.reset_progress(),
		Words.of("A new game. The old one is kept beside your save.")
	)


func _report(has_worked: bool, success: String) -> void:
	_outcome.text = success if has_worked else _save_manager.problem
	_outcome.show()
