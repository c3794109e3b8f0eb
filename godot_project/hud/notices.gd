class_name Notices
extends MarginContainer
## Messages at the top: the offline reward, a new scrapbook page, a visitor, a new trick, save or
## settings errors, and that a grab has cost this rally its records.

signal clicked(page: Menu.Page)

## The SaveManager's last error. One that repeats is shown once.
var _save_problem: String
var _settings_problem: String
var _earned: int = 0
## How many new pages the current message counts.
var _new_pages: int = 0
## The page that a click on the news opens.
var _news_page: Menu.Page

@onready var _hud: Hud = owner
@onready var _save_manager: SaveManager = _hud.save_manager
@onready var _welcome: Label = %Welcome
## Paused while the normal window is unfocused, so that the welcome is not missed.
@onready var _welcome_time: Timer = %WelcomeTime
@onready var _new_page: Label = %NewPage
@onready var _new_page_time: Timer = %NewPageTime
@onready var _news: Label = %News
@onready var _news_time: Timer = %NewsTime
@onready var _problem: Control = %Problem
@onready var _problem_text: Label = %ProblemText
@onready var _lines: NoteStack = %Lines


func _ready() -> void:
	_save_manager.welcome_back.connect(show_welcome.unbind(1))
	_save_manager.save_problem.connect(_on_save_problem)
	_save_manager.saved.connect(_on_saved)
	_hud.settings.problem_found.connect(_on_settings_problem)
	_welcome_time.timeout.connect(_welcome.hide)
	_welcome.gui_input.connect(_on_line_input.bind(_welcome, Menu.Page.AWAY))
	_hud.shop.page_earned.connect(_show_new_page)
	_new_page_time.timeout.connect(_new_page.hide)
	_new_page.gui_input.connect(_on_line_input.bind(_new_page, Menu.Page.SCRAPBOOK))
	_hud.shop.wish_made.connect(_show_wish)
	_hud.shop.wish_met.connect(_show_wish)
	_hud.shop.friend_leveled.connect(_show_new_trick)
	_news_time.timeout.connect(_news.hide)
	_news.gui_input.connect(
		func(event: InputEvent) -> void: _on_line_input(event, _news, _news_page)
	)
	_hud.stage.court.ball_state_changed.connect(_show_grab.unbind(2))
	_hud.stage.court.rally_ended.connect(_show_grab.unbind(1))
	(%Dismiss as Button).pressed.connect(_problem.hide)
	(%SeeSaves as Button).pressed.connect(_problem.hide)
	(%SeeSaves as Button).pressed.connect(clicked.emit.bind(Menu.Page.SAVE))


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_update_welcome()


func _unhandled_input(event: InputEvent) -> void:
	if _problem.visible and event.is_action_pressed(&"ui_accept"):
		_problem.hide()
		get_viewport().set_input_as_handled()


func update_focus() -> void:
	_welcome_time.paused = not _hud.is_focused and _hud.shape == DesktopWindow.Shape.NORMAL
	_news_time.paused = _welcome_time.paused


## The ribbon is click-through, so its right-click menu replaces these buttons.
func update_shape() -> void:
	(%Dismiss as Button).visible = _hud.shape != DesktopWindow.Shape.RIBBON
	_show_problems(_problem.visible)
	update_focus()


func show_welcome(soul_earned: int) -> void:
	_earned = soul_earned
	_welcome.show()
	_update_welcome()
	_new_page.hide()
	_news.hide()
	_welcome_time.start()
	# The same in every language, for a script that reads the log.
	print("Welcome back! +%d friendship" % soul_earned)


func _update_welcome() -> void:
	var amount: Dictionary = {"amount": Numbers.short(_earned)}
	_welcome.text = Words.of("Welcome back! +{amount} friendship", amount)
	_lines.refit()


## Skipped while the welcome shows. The scrapbook button lights up anyway.
func _show_new_page(feat: CourtFeat) -> void:
	if _welcome.visible or _hud.shape == DesktopWindow.Shape.RIBBON:
		return
	_new_pages = _new_pages + 1 if _new_page.visible else 1
	var is_named: bool = _new_pages == 1 or Feat.is_last(feat)
	_new_page.text = (
		Words.of("New page: {title}", {"title": Words.of(feat.title)})
		if is_named
		else Words.plural("{count} new page", "{count} new pages", _new_pages)
	)
	_new_page.show()
	_lines.refit()
	_new_page_time.start()


func _show_wish(wish: CourtWish) -> void:
	var who: Dictionary = WishWords.name_of(wish.number)
	if wish.is_met:
		_show_news(Words.of("{name}'s wish came true!", who), Menu.Page.VISITORS)
	else:
		_show_news(Words.of("{name} has come with a wish", who), Menu.Page.VISITORS)


func _show_new_trick(friend: CourtFriend, level: int) -> void:
	var trick: Trick = Trick.among(friend.abilities)
	if trick and level == friend.ability_level:
		var facts: Dictionary = {"name": Words.of(friend.title), "trick": Words.of(trick.title)}
		_show_news(Words.of("{name} has learned a trick: {trick}", facts), Menu.Page.FRIENDS)


## Skipped while the welcome shows, which stays one line. A visitor waits by the court anyway.
func _show_news(text: String, page: Menu.Page) -> void:
	if not _welcome.visible and _hud.shape != DesktopWindow.Shape.RIBBON:
		_news_page = page
		_news.text = text
		_news.show()
		_lines.refit()
		_news_time.start()


func _show_grab() -> void:
	(%Grabbed as Label).visible = _hud.stage.court.rally_has_grab


func _on_line_input(event: InputEvent, line: Label, page: Menu.Page) -> void:
	if Hud.is_click(event):
		line.hide()
		clicked.emit(page)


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
		_show_problems(_problem.visible or not message.is_empty())


func _show_problems(is_shown: bool) -> void:
	_problem_text.text = "\n".join([_save_problem, _settings_problem]).strip_edges()
	_problem.visible = is_shown and not _problem_text.text.is_empty()
	var has_saves: bool = not (_save_problem.is_empty() or _save_manager.read_only)
	(%SeeSaves as Button).visible = has_saves and _hud.shape != DesktopWindow.Shape.RIBBON
