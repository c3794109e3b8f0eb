@tool
class_name Hud
extends MarginContainer
## The labels and buttons around the court. Each changes on a signal, never each frame.

signal action_requested(action: StringName)
signal page_requested(page: Menu.Page)
signal court_area_changed(area: Rect2)
signal companion_menu_requested
signal resize_started(point: Vector2)

const PAUSE_ICON: Texture2D = preload("res://art/icons/pause.svg")
const PLAY_ICON: Texture2D = preload("res://art/icons/play.svg")
const SHRINK_ICON: Texture2D = preload("res://art/icons/shrink.svg")
const GROW_ICON: Texture2D = preload("res://art/icons/grow.svg")
## Loaded with the first ribbon, which keeps the launch short.
const HANDLE_SCENE: String = "res://hud/ribbon_handle.tscn"
## The ribbon's court starts at a multiple of this, so that it seldom moves as the handle grows.
const HANDLE_STEP: float = 32.0

@export var stage: Stage
@export var save_manager: SaveManager
@export var shop: CourtShop
@export var settings: Settings

var shape: DesktopWindow.Shape = DesktopWindow.Shape.NORMAL
var is_focused: bool = true:
	set(value):
		is_focused = value
		notices.update_focus()
		hints.update_focus()
## Null until the first ribbon.
var handle: RibbonHandle

var _can_buy: bool = false
## The next price of each item that is for sale, lowest first.
var _prices: PackedInt64Array = []

@onready var hints: Hints = %Hint
@onready var notices: Notices = %Notices
@onready var problem: Control = %Problem
@onready var bubble: Bubble = %Bubble
@onready var auto_label: Label = %Auto
@onready var max_speed_label: Label = %MaxSpeed
@onready var _by_hand_label: Label = %ByHand
@onready var _friendship: Balance = %Friendship
@onready var _court_area: Control = %CourtArea
@onready var _shop_button: Button = %ShopButton
@onready var _scrapbook_button: Button = %ScrapbookButton
@onready var _pause_button: Button = %PauseButton
@onready var _companion_button: Button = %CompanionButton


func _ready() -> void:
	if stage == null:
		return
	court_area_changed.connect(stage.fit)
	_court_area.item_rect_changed.connect(_report_court_area, CONNECT_DEFERRED)
	(%Counter as VolleyCounter).follow(stage, save_manager)
	if not Engine.is_editor_hint():
		_connect_to_play()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and not Engine.is_editor_hint():
		_show_friendship()


static func is_click(event: InputEvent) -> bool:
	var click: InputEventMouseButton = event as InputEventMouseButton
	return click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT


static func set_title(button: Button, title: String) -> void:
	button.tooltip_text = title
	button.accessibility_name = title


static func shop_title(can_buy: bool) -> String:
	if can_buy:
		return Words.translatable("Shop, with something to buy")
	return Words.translatable("Shop")


func get_court_area() -> Rect2:
	var left: float = ceilf(handle.get_width() / HANDLE_STEP) * HANDLE_STEP if _is_ribbon() else 0.0
	return _court_area.get_global_rect().grow_side(SIDE_LEFT, -left)


## The part of the companion that takes clicks even when the rest is click-through.
func get_handle_rect() -> Rect2:
	return (handle if _is_ribbon() else %Bar as Control).get_global_rect()


## The bottom bar stays visible during a replay, to show that the game goes on.
func update_replay(is_shown: bool) -> void:
	for part: Control in [%Counter, %Corners, notices, %Overlay]:
		part.visible = not is_shown
	(%FallNote as Control).hide()


## While the player arranges toys, the court and a tray take the whole window.
func update_arranging(is_arranging: bool) -> void:
	for part: Control in [%Bar, %Header]:
		part.visible = not is_arranging and not _is_ribbon()
	for part: Control in [notices, %Overlay]:
		part.visible = not is_arranging and (%Counter as Control).visible


func update_scrapbook_button() -> void:
	if UnseenPages.find(shop).is_empty():
		_set_lit(_scrapbook_button, false, Words.translatable("Scrapbook"))
	else:
		_set_lit(_scrapbook_button, true, Words.translatable("Scrapbook, with a new page"))


func update_auto_play(is_active: bool) -> void:
	auto_label.visible = is_active
	_by_hand_label.visible = not is_active


func update_pause(is_paused: bool) -> void:
	(%Paused as Label).visible = is_paused
	_pause_button.icon = PLAY_ICON if is_paused else PAUSE_ICON
	set_title(
		_pause_button, Words.translatable("Play on") if is_paused else Words.translatable("Pause")
	)


func update_shape(new_shape: DesktopWindow.Shape) -> void:
	shape = new_shape
	var is_companion: bool = shape != DesktopWindow.Shape.NORMAL
	_show_handle()
	_show_toys_button()
	notices.update_shape()
	hints.update_shape()
	for part: Control in [_scrapbook_button, %SettingsButton, %FriendshipCaption, %Bests]:
		part.visible = not is_companion
	for part: Control in [%Bar, %Header]:
		part.visible = not _is_ribbon()
	auto_label.tooltip_text = "" if is_companion else Words.translatable("Click to play by hand")
	auto_label.mouse_filter = MOUSE_FILTER_IGNORE if is_companion else MOUSE_FILTER_STOP
	_companion_button.icon = GROW_ICON if is_companion else SHRINK_ICON
	set_title(
		_companion_button,
		Words.translatable("Normal window") if is_companion else Words.translatable("Small window")
	)
	_show_friendship()


func _connect_to_play() -> void:
	stage.court.at_max_speed_changed.connect(max_speed_label.set_visible)
	save_manager.friendship_changed.connect(_show_friendship.unbind(1))
	shop.changed.connect(_read_prices)
	shop.page_earned.connect(update_scrapbook_button.unbind(1))
	save_manager.loaded.connect(update_scrapbook_button)
	visibility_changed.connect(_show_friendship)
	get_window().size_changed.connect(_report_court_area, CONNECT_DEFERRED)
	(%ToysButton as Button).pressed.connect(action_requested.emit.bind(&"arrange"))
	_shop_button.pressed.connect(page_requested.emit.bind(Menu.Page.SHOP))
	_scrapbook_button.pressed.connect(page_requested.emit.bind(Menu.Page.SCRAPBOOK))
	(%SettingsButton as Button).pressed.connect(page_requested.emit.bind(Menu.Page.SETTINGS))
	_pause_button.pressed.connect(action_requested.emit.bind(&"pause"))
	_companion_button.pressed.connect(action_requested.emit.bind(&"companion"))
	auto_label.gui_input.connect(_on_mode_input)
	_by_hand_label.gui_input.connect(_on_mode_input)
	_read_prices()
	update_scrapbook_button()


func _is_ribbon() -> bool:
	return shape == DesktopWindow.Shape.RIBBON


func _show_handle() -> void:
	if _is_ribbon() and handle == null:
		handle = (load(HANDLE_SCENE) as PackedScene).instantiate()
		handle.stage = stage
		handle.settings = settings
		handle.shop_requested.connect(page_requested.emit.bind(Menu.Page.SHOP))
		handle.menu_requested.connect(companion_menu_requested.emit)
		handle.resize_started.connect(resize_started.emit)
		handle.resized.connect(_report_court_area, CONNECT_DEFERRED)
		add_child(handle)
	if handle:
		handle.visible = _is_ribbon()


func _on_mode_input(event: InputEvent) -> void:
	if is_click(event):
		hints.mark_tried(&"has_toggled")
		action_requested.emit(&"toggle_auto_play")


func _read_prices() -> void:
	_prices.clear()
	for item: CourtShopItem in shop.items:
		var price: int = shop.get_price(item) if item else -1
		if price >= 0 and not shop.is_locked(item):
			_prices.append(price)
	_prices.sort()
	_show_toys_button()
	_show_friendship()


func _show_toys_button() -> void:
	var has_toys: bool = not Toy.owned(shop).is_empty()
	(%ToysButton as Button).visible = has_toys and shape == DesktopWindow.Shape.NORMAL


func _show_friendship() -> void:
	if not visible:
		return
	var balance: int = save_manager.progression.soul_balance
	var offers: int = _prices.bsearch(balance, false)
	if _is_ribbon():
		handle.show_wealth(balance, offers)
		return
	_friendship.show_amount(balance)
	if _can_buy != (offers > 0):
		_can_buy = not _can_buy
		_set_lit(_shop_button, _can_buy, shop_title(_can_buy))


func _set_lit(button: Button, is_lit: bool, title: String) -> void:
	button.theme_type_variation = &"LitBarButton" if is_lit else &"BarButton"
	set_title(button, title)


func _report_court_area() -> void:
	court_area_changed.emit(get_court_area())
