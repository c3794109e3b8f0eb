class_name Menu
extends PanelContainer
## The pages beside the court. While it is open, the paddle's keys are the menu's.

enum Page { SHOP, FRIENDS, RECORDS, SETTINGS, KEYS, SAVE }

@export var save_manager: SaveManager
@export var shop: CourtShop
@export var settings: Settings
@export var sounds: Sounds

@onready var _pages: TabContainer = %Pages


func _ready() -> void:
	(%Close as Button).pressed.connect(hide)
	visibility_changed.connect(_focus_tabs)
	_pages.tab_changed.connect(_focus_tabs.unbind(1))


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


func toggle_page(page: Page) -> void:
	visible = not visible or _pages.current_tab != page
	_pages.current_tab = page


func _focus_tabs() -> void:
	if visible:
		_pages.get_tab_bar().grab_focus(true)
