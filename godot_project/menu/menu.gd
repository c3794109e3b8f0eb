class_name Menu
extends PanelContainer
## The tabbed menu. While it is open, the paddle's keys navigate it.

signal replay_requested(replay: CourtReplay, title: String)
signal scrapbook_seen
signal volume_changed
signal toy_requested(toy: Toy)
signal wish_chosen(wish: CourtWish, uses_answer: bool)
signal present_opened
signal ending_requested

enum Page { SHOP, FRIENDS, VISITORS, RECORDS, AWAY, SCRAPBOOK, SETTINGS, KEYS, SAVE }

@export var shop: CourtShop
@export var settings: Settings
@export var window: DesktopWindow

@onready var _pages: TabContainer = %Pages


func _enter_tree() -> void:
	for page: Control in %Pages.get_children():
		page.set(&"shop", shop)
		page.set(&"settings", settings)
	get_page(Page.SETTINGS).set(&"window", window)


func _ready() -> void:
	(%Close as Button).pressed.connect(hide)
	visibility_changed.connect(_focus_tabs)
	_pages.tab_changed.connect(_focus_tabs.unbind(1))
	_pages.tab_changed.connect(_name_tabs.unbind(1))
	_pages.get_tab_bar().accessibility_name = Words.translatable("Menu")
	for page: int in Page.size():
		_pages.set_tab_icon(page, get_page(page).get(&"icon"))
		_pages.set_tab_tooltip(page, get_page(page).get(&"title"))
	_name_tabs()
	get_page(Page.FRIENDS).connect(&"shop_requested", open_page.bind(Page.SHOP))
	get_page(Page.SHOP).connect(&"toy_requested", toy_requested.emit)
	get_page(Page.VISITORS).connect(&"toy_requested", toy_requested.emit)
	get_page(Page.VISITORS).connect(&"wish_chosen", wish_chosen.emit)
	get_page(Page.VISITORS).connect(&"present_opened", present_opened.emit)
	get_page(Page.VISITORS).connect(&"friends_requested", open_page.bind(Page.FRIENDS))
	get_page(Page.SCRAPBOOK).connect(&"ending_requested", ending_requested.emit)
	get_page(Page.RECORDS).connect(&"replay_requested", watch)
	get_page(Page.AWAY).connect(&"replay_requested", watch)
	get_page(Page.SCRAPBOOK).connect(&"seen", scrapbook_seen.emit)
	get_page(Page.SETTINGS).connect(&"volume_changed", volume_changed.emit)


func _unhandled_input(event: InputEvent) -> void:
	if not visible:
		return
	if event.is_action_pressed(&"ui_cancel"):
		hide()
	elif event.is_action_pressed(&"next_page") or event.is_action_pressed(&"previous_page"):
		var step: int = 1 if event.is_action(&"next_page") else -1
		_pages.current_tab = posmod(_pages.current_tab + step, Page.size())
	elif not (event.is_action(&"paddle_up") or event.is_action(&"paddle_down")):
		return
	get_viewport().set_input_as_handled()


## Typed as Control, as naming MenuPage here would load it at launch.
func get_page(page: int) -> Control:
	return %Pages.get_child(page)


func toggle_page(page: Page) -> void:
	visible = not visible or _pages.current_tab != page
	_pages.current_tab = page


func open_page(page: Page) -> void:
	_pages.current_tab = page
	show()


## `title` is in English.
func watch(replay: CourtReplay, title: String) -> void:
	if replay:
		replay_requested.emit(replay, Words.titled(title, Numbers.short(replay.volleys)))


## Only the open tab has room for a title. With a screen reader, every tab needs one.
func _name_tabs() -> void:
	for page: int in Page.size():
		var is_named: bool = page == _pages.current_tab or get_tree().is_accessibility_enabled()
		_pages.set_tab_title(page, _pages.get_tab_tooltip(page) if is_named else "")


func _focus_tabs() -> void:
	if visible:
		_pages.get_tab_bar().grab_focus(true)
