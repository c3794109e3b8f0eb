class_name Hud
extends MarginContainer
## The labels and buttons around the court. Each changes on a signal, never each frame.

signal action_requested(action: StringName)
signal page_requested(page: Menu.Page)
signal line_clicked(page: Menu.Page)
signal court_area_changed(area: Rect2)

const PAUSE_ICON: Texture2D = preload("res://art/icons/pause.svg")
const PLAY_ICON: Texture2D = preload("res://art/icons/play.svg")
const SHRINK_ICON: Texture2D = preload("res://art/icons/shrink.svg")
const GROW_ICON: Texture2D = preload("res://art/icons/grow.svg")

@export var stage: Stage
@export var save_manager: SaveManager
@export var shop: CourtShop
@export var settings: Settings

@onready var auto_label: Label = %Auto
@onready var max_speed_label: Label = %MaxSpeed
@onready var _notices: Notices = %Notices
@onready var _paused_label: Label = %Paused
@onready var _friendship: Label = %Friendship
@onready var _caption: Label = %FriendshipCaption
@onready var _court_area: Control = %CourtArea
@onready var _shop_button: Button = %ShopButton
@onready var _records_button: Button = %RecordsButton
@onready var _scrapbook_button: Button = %ScrapbookButton
@onready var _settings_button: Button = %SettingsButton
@onready var _pause_button: Button = %PauseButton
@onready var _companion_button: Button = %CompanionButton


func _ready() -> void:
	stage.court.at_max_speed_changed.connect(max_speed_label.set_visible)
	save_manager.friendship_changed.connect(_show_friendship.unbind(1))
	shop.changed.connect(_show_friendship)
	shop.page_earned.connect(update_pages.unbind(1))
	save_manager.loaded.connect(update_pages)
	visibility_changed.connect(_show_friendship)
	_court_area.item_rect_changed.connect(_report_court_area, CONNECT_DEFERRED)
	get_window().size_changed.connect(_report_court_area, CONNECT_DEFERRED)
	_shop_button.pressed.connect(page_requested.emit.bind(Menu.Page.SHOP))
	_records_button.pressed.connect(page_requested.emit.bind(Menu.Page.RECORDS))
	_scrapbook_button.pressed.connect(page_requested.emit.bind(Menu.Page.SCRAPBOOK))
	_settings_button.pressed.connect(page_requested.emit.bind(Menu.Page.SETTINGS))
	_pause_button.pressed.connect(action_requested.emit.bind(&"pause"))
	_companion_button.pressed.connect(action_requested.emit.bind(&"companion"))
	(%Plot as RallyPlot).follow(save_manager)
	_show_friendship()
	update_pages()


func get_court_area() -> Rect2:
	return _court_area.get_global_rect()


## The bar stays under a replay, to show that the game goes on.
func update_replay(is_shown: bool) -> void:
	(%Counter as Control).visible = not is_shown
	(%Top as Control).visible = not is_shown
	(%FallNote as Control).hide()


func update_pages() -> void:
	var has_unseen: bool = not UnseenPages.find(shop).is_empty()
	_scrapbook_button.theme_type_variation = &"LitBarButton" if has_unseen else &"BarButton"
	_scrapbook_button.tooltip_text = "Scrapbook, with a new page" if has_unseen else "Scrapbook"


func update_auto_play(is_active: bool) -> void:
	auto_label.visible = is_active


func update_pause(is_paused: bool) -> void:
	_paused_label.visible = is_paused
	_pause_button.icon = PLAY_ICON if is_paused else PAUSE_ICON
	_pause_button.tooltip_text = "Play on" if is_paused else "Pause"


func update_attention(is_looking: bool) -> void:
	_notices.update_attention(is_looking)


func update_companion(is_companion: bool) -> void:
	_notices.update_companion(is_companion)
	for part: Control in [_records_button, _scrapbook_button, _settings_button, _caption]:
		part.visible = not is_companion
	_companion_button.icon = GROW_ICON if is_companion else SHRINK_ICON
	_companion_button.tooltip_text = "Normal window" if is_companion else "Small window"


func _show_friendship() -> void:
	if not visible:
		return
	_friendship.text = Numbers.short(save_manager.progression.soul_balance)
	var look: StringName = &"LitBarButton" if shop.items.any(shop.can_buy) else &"BarButton"
	if _shop_button.theme_type_variation != look:
		_shop_button.theme_type_variation = look


func _report_court_area() -> void:
	court_area_changed.emit(get_court_area())
