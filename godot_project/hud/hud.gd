class_name Hud
extends MarginContainer
## The labels and buttons around the court. Each changes on a signal, never each frame.

signal action_requested(action: StringName)
signal page_requested(page: Menu.Page)
signal notice_clicked(page: Menu.Page)
signal court_area_changed(area: Rect2)
signal companion_menu_requested
signal resize_started(point: Vector2, edges: Vector2i)

const PAUSE_ICON: Texture2D = preload("res://art/icons/pause.svg")
const PLAY_ICON: Texture2D = preload("res://art/icons/play.svg")
const SHRINK_ICON: Texture2D = preload("res://art/icons/shrink.svg")
const GROW_ICON: Texture2D = preload("res://art/icons/grow.svg")
## Up to here the balance has every digit, so that each gain is seen.
const MAX_WHOLE_BALANCE: int = 999_999_999_999
## The balance's font size by its length. It shrinks rather than push the buttons out.
const BALANCE_SIZES: Dictionary[int, int] = {7: 28, 11: 20, 99: 15}
## Space under the strip's court, as its handle is taller than the floor.
const STRIP_FOOT: float = 5.0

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

var _can_buy: bool = false

@onready var hints: Hints = %Hint
@onready var notices: Notices = %Notices
@onready var problem: Control = %Problem
@onready var auto_label: Label = %Auto
@onready var max_speed_label: Label = %MaxSpeed
@onready var _by_hand_label: Label = %ByHand
@onready var _handle: Control = %Handle
@onready var _handle_friendship: Label = %HandleFriendship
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
	shop.page_earned.connect(update_scrapbook_button.unbind(1))
	save_manager.loaded.connect(update_scrapbook_button)
	visibility_changed.connect(_show_friendship)
	_court_area.item_rect_changed.connect(_report_court_area, CONNECT_DEFERRED)
	get_window().size_changed.connect(_report_court_area, CONNECT_DEFERRED)
	_shop_button.pressed.connect(page_requested.emit.bind(Menu.Page.SHOP))
	_records_button.pressed.connect(page_requested.emit.bind(Menu.Page.RECORDS))
	_scrapbook_button.pressed.connect(page_requested.emit.bind(Menu.Page.SCRAPBOOK))
	_settings_button.pressed.connect(page_requested.emit.bind(Menu.Page.SETTINGS))
	_pause_button.pressed.connect(action_requested.emit.bind(&"pause"))
	_companion_button.pressed.connect(action_requested.emit.bind(&"companion"))
	(%MoreButton as Button).pressed.connect(companion_menu_requested.emit)
	(%ResizeButton as Button).gui_input.connect(_on_resize_input)
	auto_label.gui_input.connect(_on_mode_input)
	_by_hand_label.gui_input.connect(_on_mode_input)
	(%Plot as RallyPlot).follow(save_manager)
	_show_friendship()
	update_scrapbook_button()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_show_friendship()


static func is_click(event: InputEvent) -> bool:
	var click: InputEventMouseButton = event as InputEventMouseButton
	return click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT


func get_court_area() -> Rect2:
	var foot: float = STRIP_FOOT if shape == DesktopWindow.Shape.STRIP else 0.0
	return _court_area.get_global_rect().grow_side(SIDE_BOTTOM, -foot)


## The part of the companion that takes clicks even when the rest is click-through.
func get_handle_rect() -> Rect2:
	return (_handle if _handle.visible else %Bar as Control).get_global_rect()


## The bottom bar stays visible during a replay, to show that the game goes on.
func update_replay(is_shown: bool) -> void:
	(%Counter as Control).visible = not is_shown
	(%Top as Control).visible = not is_shown
	(%FallNote as Control).hide()


func update_scrapbook_button() -> void:
	if UnseenPages.find(shop).is_empty():
		_set_lit(_scrapbook_button, false, Words.translatable("Scrapbook"))
	else:
		_set_lit(_scrapbook_button, true, Words.translatable("Scrapbook, with a new page"))


func update_auto_play(is_active: bool) -> void:
	auto_label.visible = is_active
	_by_hand_label.visible = not is_active


func update_pause(is_paused: bool) -> void:
	_paused_label.visible = is_paused
	_pause_button.icon = PLAY_ICON if is_paused else PAUSE_ICON
	set_title(
		_pause_button, Words.translatable("Play on") if is_paused else Words.translatable("Pause")
	)


## `has_own_plot` is true in a tall window, where a larger plot replaces the bar's.
func update_shape(new_shape: DesktopWindow.Shape, has_own_plot: bool) -> void:
	shape = new_shape
	var is_companion: bool = shape != DesktopWindow.Shape.NORMAL
	notices.update_shape()
	hints.update_shape()
	for part: Control in [_records_button, _scrapbook_button, _settings_button, _caption]:
		part.visible = not is_companion
	_handle.visible = shape == DesktopWindow.Shape.STRIP
	for part: Control in [%Bar, %Chips]:
		part.visible = not _handle.visible
	(%Plot as Control).self_modulate.a = 0.0 if has_own_plot else 1.0
	auto_label.tooltip_text = "" if is_companion else Words.translatable("Click to play by hand")
	auto_label.mouse_filter = MOUSE_FILTER_IGNORE if is_companion else MOUSE_FILTER_STOP
	_companion_button.icon = GROW_ICON if is_companion else SHRINK_ICON
	set_title(
		_companion_button,
		Words.translatable("Normal window") if is_companion else Words.translatable("Small window")
	)
	_show_friendship()


static func set_title(button: Button, title: String) -> void:
	button.tooltip_text = title
	button.accessibility_name = title


func _on_mode_input(event: InputEvent) -> void:
	if is_click(event):
		hints.mark_tried(&"has_toggled")
		action_requested.emit(&"toggle_auto_play")


func _on_resize_input(event: InputEvent) -> void:
	if is_click(event):
		resize_started.emit((event as InputEventMouse).global_position, Vector2i(1, -1))


func _show_friendship() -> void:
	if not visible:
		return
	var balance: int = save_manager.progression.soul_balance
	var text: String = (
		Numbers.whole(balance) if balance <= MAX_WHOLE_BALANCE else Numbers.short(balance)
	)
	var label: Label = _handle_friendship if _handle.visible else _friendship
	if text.length() != label.text.length():
		_size_balance(label, text.length())
	label.text = text
	if shop.items.any(shop.can_buy) != _can_buy:
		_can_buy = not _can_buy
		if _can_buy:
			_set_lit(_shop_button, true, Words.translatable("Shop, with something to buy"))
		else:
			_set_lit(_shop_button, false, Words.translatable("Shop"))


func _set_lit(button: Button, is_lit: bool, title: String) -> void:
	button.theme_type_variation = &"LitBarButton" if is_lit else &"BarButton"
	set_title(button, title)


## Sizes the label as if every digit were 0, so that its neighbours do not jitter.
func _size_balance(label: Label, length: int) -> void:
	if label == _friendship:
		var longest: int = BALANCE_SIZES.keys().filter(func(most: int) -> bool: return length <= most)[0]
		label.add_theme_font_size_override(&"font_size", BALANCE_SIZES[longest])
	var widest: String = Numbers.whole(save_manager.progression.soul_balance).left(length)
	for digit: int in range(1, 10):
		widest = widest.replace(str(digit), "0")
	var font_size: int = label.get_theme_font_size(&"font_size")
	var font: Font = label.get_theme_font(&"font")
	label.custom_minimum_size.x = (
		font.get_string_size(widest, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	)


func _report_court_area() -> void:
	court_area_changed.emit(get_court_area())
