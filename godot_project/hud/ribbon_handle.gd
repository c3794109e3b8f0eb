class_name RibbonHandle
extends PanelContainer
## The only part of the ribbon that takes clicks: the count, the balance and three buttons.
##
## On some systems the engine claims transparency and draws black. Only the player can see that,
## so the first ribbon asks them.

signal shop_requested
signal menu_requested
signal resize_started(point: Vector2)

## In `Settings.hints_seen` once the player has answered.
const ANSWERED: String = "ribbon"

@export var stage: Stage
@export var settings: Settings

@onready var _question: Control = %Question
@onready var _shop_button: Button = %ShopButton
@onready var _friendship: Balance = %Friendship


func _ready() -> void:
	(%Badge as ClimbBadge).follow(stage)
	_shop_button.pressed.connect(shop_requested.emit)
	(%MoreButton as Button).pressed.connect(menu_requested.emit)
	(%ResizeButton as Button).gui_input.connect(_on_resize_input)
	(%Yes as Button).pressed.connect(_answer.bind(true))
	(%No as Button).pressed.connect(_answer.bind(false))
	_question.visible = ANSWERED not in settings.hints_seen


func _unhandled_input(event: InputEvent) -> void:
	var is_yes: bool = event.is_action_pressed(&"ui_accept")
	if is_asking() and (is_yes or event.is_action_pressed(&"ui_cancel")):
		_answer(is_yes)
		accept_event()


## Without the question, which may cover the court.
func get_width() -> float:
	return size.x - (_question.size.x if _question.visible else 0.0)


func is_asking() -> bool:
	return _question.is_visible_in_tree()


## `offers` is the number of items that the player can afford.
func show_wealth(balance: int, offers: int) -> void:
	_friendship.show_amount(balance)
	var text: String = str(offers) if offers > 0 else ""
	if text != _shop_button.text:
		_shop_button.text = text
		_shop_button.theme_type_variation = &"LitHandleButton" if text else &"HandleButton"
		Hud.set_title(_shop_button, Hud.shop_title(offers > 0))


func _answer(is_see_through: bool) -> void:
	_question.hide()
	settings.store(&"hints_seen", settings.hints_seen + [ANSWERED])
	settings.change(&"companion_is_strip", is_see_through)


func _on_resize_input(event: InputEvent) -> void:
	if Hud.is_click(event):
		resize_started.emit((event as InputEventMouse).global_position)
