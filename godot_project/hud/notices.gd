class_name Notices
extends VBoxContainer
## The lines at the top: the welcome, a new page, a problem with the save, and the first hint.

## What the SaveManager last said. A failure that repeats is shown once.
var _save_problem: String
var _settings_problem: String
var _has_room_for_hint: bool = true
## How many pages the line that is showing stands for.
var _new_pages: int = 0

@onready var _save_manager: SaveManager = (owner as Hud).save_manager
@onready var _settings: Settings = (owner as Hud).settings
@onready var _welcome: Label = %Welcome
## Runs only while the player is looking, so a welcome is never missed.
@onready var _welcome_time: Timer = %WelcomeTime
@onready var _new_page: Label = %NewPage
@onready var _new_page_time: Timer = %NewPageTime
@onready var _problem: Control = %Problem
@onready var _problem_text: Label = %ProblemText
@onready var _hint: Label = %Hint


func _ready() -> void:
	_save_manager.welcome_back.connect(_show_welcome)
	_save_manager.save_problem.connect(_on_save_problem)
	_save_manager.saved.connect(_on_saved)
	_settings.problem_found.connect(_on_settings_problem)
	_settings.changed.connect(_show_hint, CONNECT_DEFERRED)
	_welcome_time.timeout.connect(_welcome.hide)
	_welcome.gui_input.connect(_on_line_input.bind(_welcome, Menu.Page.AWAY))
	(owner as Hud).shop.page_earned.connect(_show_new_page)
	_new_page_time.timeout.connect(_new_page.hide)
	_new_page.gui_input.connect(_on_line_input.bind(_new_page, Menu.Page.SCRAPBOOK))
	(%Dismiss as Button).pressed.connect(_problem.hide)


func _unhandled_input(event: InputEvent) -> void:
	if _problem.visible and event.is_action_pressed(&"ui_accept"):
		_problem.hide()
	if not _hint.is_visible_in_tree():
		return
	if event.is_action_pressed(&"paddle_up") or event.is_action_pressed(&"paddle_down"):
		_settings.change(&"has_steered", true)
	elif event.is_action_pressed(&"toggle_auto_play"):
		_settings.change(&"has_toggled", true)


func update_attention(is_looking: bool) -> void:
	_welcome_time.paused = not is_looking


func update_companion(is_companion: bool) -> void:
	_has_room_for_hint = not is_companion
	_show_hint()


func _show_welcome(soul_earned: int, _seconds_away: int) -> void:
	_welcome.text = "Welcome back! +%s friendship" % Numbers.short(soul_earned)
	_welcome.show()
	_new_page.hide()
	_welcome_time.start()
	print(_welcome.text)


## The welcome stays one line. The scrapbook's button lights up all the same.
func _show_new_page(feat: CourtFeat) -> void:
	if _welcome.visible:
		return
	_new_pages = _new_pages + 1 if _new_page.visible else 1
	var is_named: bool = _new_pages == 1 or feat.measure == CourtFeat.OTHER_PAGES
	_new_page.text = "New page: %s" % feat.title if is_named else "%d new pages" % _new_pages
	_new_page.show()
	_new_page_time.start()


func _on_line_input(event: InputEvent, line: Label, page: Menu.Page) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		line.hide()
		(owner as Hud).line_clicked.emit(page)


func _on_save_problem(message: String) -> void:
	if message != _save_problem:
		_save_problem = message
		_show_problems(true)


## A successful write clears a write failure, but not a problem found at launch.
func _on_saved() -> void:
	_save_problem = _save_manager.problem
	_show_problems(_problem.visible)


func _on_settings_problem(message: String) -> void:
	if message != _settings_problem:
		_settings_problem = message
		_show_problems(true)


func _show_problems(is_shown: bool) -> void:
	_problem_text.text = "\n".join([_save_problem, _settings_problem]).strip_edges()
	_problem.visible = is_shown and not _problem_text.text.is_empty()


func _show_hint() -> void:
	var lines: PackedStringArray = []
	if not _settings.has_steered:
		lines.append("%s and %s move your paddle" % [_key(&"paddle_up"), _key(&"paddle_down")])
	if not _settings.has_toggled:
		lines.append("%s turns auto-play on and off" % _key(&"toggle_auto_play"))
	_hint.text = "\n".join(lines)
	_hint.visible = _has_room_for_hint and not lines.is_empty()


func _key(action: StringName) -> String:
	return KeyBindings.key_names(action)[0]
