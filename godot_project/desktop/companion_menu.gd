class_name CompanionMenu
extends Node
## The companion's right-click menu, in a window of its own. It is made anew each time it opens.

signal action_requested(action: StringName)
signal page_requested(page: Menu.Page)
signal opened
signal closed

## More would not fit a small screen.
const MAX_OFFERS: int = 4
const OPACITIES: Array[float] = [1.0, 0.75, 0.5, SeeThrough.MIN_OPACITY]

@export var window: DesktopWindow
@export var settings: Settings
@export var mover: CompanionMover
@export var shop: CourtShop
@export var hud: Hud

## Null until it is first opened.
var popup: PopupMenu

var _lacks_focus: bool = false

## An unfocused popup may get neither an outside click nor Esc. It then closes on this timer,
## which runs while the pointer is outside it.
@onready var _close_delay: Timer = $CloseDelay


func _ready() -> void:
	hud.companion_menu_requested.connect(open)
	_close_delay.timeout.connect(func() -> void: popup.hide())


func _input(event: InputEvent) -> void:
	var click: InputEventMouseButton = event as InputEventMouseButton
	var is_right_click: bool = click and click.button_index == MOUSE_BUTTON_RIGHT
	# On release, as the same release would otherwise choose whatever opened under it.
	if window.is_companion and is_right_click and event.is_released():
		open()
	elif window.is_companion and event.is_action_pressed(&"ui_menu"):
		open()


func is_open() -> bool:
	return popup != null and popup.visible


func open() -> void:
	if popup == null:
		popup = _make_menu()
		popup.about_to_popup.connect(opened.emit)
		popup.popup_hide.connect(closed.emit)
		popup.theme = (owner as Control).theme
		add_child(popup)
	_lacks_focus = not get_window().has_focus()
	_wait_for_pointer()
	popup.clear(true)
	_add_play()
	_add_look()
	_add_navigation()
	popup.reset_size()
	var pointer: Vector2i = DisplayServer.mouse_get_position()
	var rect: Rect2i = window.get_rect()
	var corner: Vector2i = pointer if rect.has_point(pointer) else rect.get_center()
	popup.popup(Rect2i(corner, Vector2i.ZERO))
	# If the screen's edge pushed it up, "Save and quit" is under the pointer. Open upward instead.
	if (
		popup.position.y < corner.y
		and corner.y - popup.size.y >= window.get_screen().rect.position.y
	):
		popup.position.y = corner.y - popup.size.y


func _wait_for_pointer() -> void:
	_close_delay.stop()
	if _lacks_focus:
		_close_delay.start()


func _add_play() -> void:
	if hud.problem.visible:
		_add(popup, Words.of("Dismiss the message"), hud.problem.hide)
	if shop.save_manager.has_conflict:
		_add(popup, Words.of("See saves"), page_requested.emit.bind(Menu.Page.SAVE))
	var offers: Array[CourtShopItem] = shop.items.filter(shop.can_buy)
	for item: CourtShopItem in offers.slice(0, MAX_OFFERS):
		var price: String = Numbers.short(shop.get_price(item))
		var offer: Dictionary = {"item": Words.of(item.title), "price": price}
		_add(popup, Words.of("Buy {item} for {price}", offer), shop.buy.bind(item))
	if offers:
		popup.add_separator()
	var pause: String = Words.of("Play on") if get_tree().paused else Words.of("Pause")
	_add(popup, pause, action_requested.emit.bind(&"pause"))
	if not shop.save_manager.court.get_paddle(Paddle.PLAYER).is_idle:
		_add(popup, Words.of("Auto-play"), action_requested.emit.bind(&"toggle_auto_play"))
	_add_switch(&"mute_when_unfocused")
	popup.add_separator()


func _add_look() -> void:
	_add(popup, Words.of("Larger"), mover.step_size.bind(2))
	_add(popup, Words.of("Smaller"), mover.step_size.bind(-2))
	if window.has_transparency:
		var opacities: PopupMenu = _make_menu()
		for opacity: float in OPACITIES:
			var choose: Callable = settings.change.bind(&"companion_opacity", opacity)
			_add(opacities, Numbers.percent(opacity), choose)
			opacities.set_item_as_checkable(-1, true)
			opacities.set_item_checked(-1, is_equal_approx(opacity, settings.companion_opacity))
		popup.add_submenu_node_item(Words.of("Opacity"), opacities)
		_add_switch(&"companion_fades")
		_add_switch(&"companion_is_strip")
	_add_switch(&"companion_on_top")
	popup.add_separator()


func _add_navigation() -> void:
	_add(popup, Words.of("Shop"), page_requested.emit.bind(Menu.Page.SHOP))
	_add(popup, Words.of("While you were away"), page_requested.emit.bind(Menu.Page.AWAY))
	_add(popup, Words.of("Normal window"), action_requested.emit.bind(&"companion"))
	_add(popup, Words.of("Save and quit"), get_tree().quit)


func _add_switch(setting: StringName) -> void:
	var is_on: bool = settings.get(setting)
	_add(popup, Words.of(Settings.SWITCHES[setting]), settings.change.bind(setting, not is_on))
	popup.set_item_as_checkable(-1, true)
	popup.set_item_checked(-1, is_on)


func _add(menu: PopupMenu, text: String, choose: Callable) -> void:
	menu.add_item(text)
	menu.set_item_metadata(-1, choose)


func _make_menu() -> PopupMenu:
	var menu: PopupMenu = PopupMenu.new()
	menu.force_native = true
	menu.index_pressed.connect(_on_chosen.bind(menu))
	menu.mouse_entered.connect(_close_delay.stop)
	menu.mouse_exited.connect(_wait_for_pointer)
	return menu


## Deferred until the popup has closed, as a choice may resize its parent window.
func _on_chosen(index: int, menu: PopupMenu) -> void:
	(menu.get_item_metadata(index) as Callable).call_deferred()
