extends MenuPage
## Exports, imports and resets the save, resolves a sync conflict, and restores backups.

const CARD: PackedScene = preload("res://menu/save_card.tscn")
## Translated. By the `reason` of a copy.
const REASONS: Dictionary[StringName, String] = {
	&"backup": "Backup",
	&"before-import": "Before an import or a restore",
	&"before-reset": "Before starting over",
	&"conflict": "Set aside in a conflict",
	&"replaced": "Replaced by another save",
	&"damaged": "Set aside as damaged",
}

@onready var _outcome: Label = %Outcome
@onready var _picker: FilePicker = %Picker
@onready var _reset: Button = %Reset
@onready var _question: Control = %ResetQuestion
@onready var _conflict: Control = %Conflict
@onready var _mine: SaveCard = %ThisGame
@onready var _theirs: SaveCard = %OtherGame
@onready var _copies_heading: Label = %CopiesHeading
@onready var _copies: Control = %Copies


func _ready() -> void:
	(%Export as Button).pressed.connect(_picker.ask.bind(true))
	(%Import as Button).pressed.connect(_picker.ask.bind(false))
	_picker.picked.connect(_use_file)
	(%KeepPlaying as Button).pressed.connect(_ask_about_reset.bind(false))
	(%ConfirmReset as Button).pressed.connect(_start_over)
	# A companion has no close button.
	(%Quit as Button).pressed.connect(get_tree().quit)
	_reset.pressed.connect(_ask_about_reset.bind(true))
	visibility_changed.connect(_picker.hide)
	visibility_changed.connect(_question.hide)
	visibility_changed.connect(_outcome.hide)
	_mine.chosen.connect(_resolve.bind(true))
	_theirs.chosen.connect(_resolve.bind(false))
	# Each save rotates the backups, and a card must restore the copy that it shows.
	save_manager.saved.connect(refresh)
	save_manager.save_problem.connect(refresh.unbind(1))
	save_manager.friendship_changed.connect(_show_mine.unbind(1))


func _update() -> void:
	_conflict.visible = save_manager.has_conflict
	if _conflict.visible:
		_show_mine()
		var other: Dictionary = save_manager.get_other_save()
		_theirs.describe(Words.of("The other save"), other, Words.of("Switch to it"))
	# This leaves out the "unsettled" copy, which is the game being played.
	var copies: Array[Dictionary] = save_manager.get_copies().filter(
		func(copy: Dictionary) -> bool: return copy.reason in REASONS
	)
	_copies_heading.visible = not copies.is_empty()
	while _copies.get_child_count() < copies.size():
		var card: SaveCard = CARD.instantiate()
		card.chosen.connect(_restore.bind(card))
		_copies.add_child(card)
	for card: SaveCard in _copies.get_children():
		card.visible = card.get_index() < copies.size()
		if card.visible:
			var copy: Dictionary = copies[card.get_index()]
			card.describe(Words.of(REASONS[copy.reason]), copy, Words.of("Restore"))


func _show_mine() -> void:
	if _conflict.visible and is_visible_in_tree():
		var now: float = Time.get_unix_time_from_system() + save_manager.clock_offset
		var mine: Dictionary = {"time": int(now), "balance": save_manager.progression.soul_balance}
		_mine.describe(Words.of("This game"), mine, Words.of("Keep it"))


func _resolve(keeps_mine: bool) -> void:
	_report(
		save_manager.resolve_conflict(keeps_mine),
		Words.of("The game that you did not choose is kept below.")
	)
	(%Export as Button).grab_focus(true)


func _restore(card: SaveCard) -> void:
	_report(
		save_manager.import_save(card.save.path),
		Words.of("Restored. The game it replaced is kept below.")
	)
	(%Export as Button).grab_focus(true)


func _use_file(path: String, is_for_writing: bool) -> void:
	var file: Dictionary = {"file": path.get_file()}
	if is_for_writing:
		_report(save_manager.export_save(path), Words.of("Exported to {file}.", file))
	else:
		_report(
			save_manager.import_save(path),
			Words.of("Imported {file}. The game it replaced is kept below.", file)
		)


func _ask_about_reset(is_asking: bool) -> void:
	_question.visible = is_asking
	_outcome.hide()
	(%KeepPlaying as Button if is_asking else _reset).grab_focus()


func _start_over() -> void:
	_ask_about_reset(false)
	_report(save_manager.reset_progress(), Words.of("A new game. The old one is kept below."))


func _report(has_worked: bool, success: String) -> void:
	_outcome.text = success if has_worked else save_manager.problem
	_outcome.show()
