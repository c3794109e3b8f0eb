class_name ShopRow
extends HBoxContainer
## One upgrade or venue. Its button is never disabled, so the keyboard can reach and read every row.

const HEART: Texture2D = preload("res://art/icons/heart.svg")
const DIMMED: float = 0.6

var shop: CourtShop
var item: CourtShopItem

@onready var _level: Label = %Level
@onready var _button: Button = %Buy


func _ready() -> void:
	(%Title as Label).text = item.title
	(%Description as Label).text = item.description
	_button.pressed.connect(_on_pressed)


func refresh() -> void:
	var price: int = shop.get_price(item)
	var can_buy: bool = shop.can_buy(item)
	var can_visit: bool = item.venue and price < 0 and shop.get_venue() != item
	_level.text = "" if item.venue else "%d of %d" % [shop.get_level(item), item.prices.size()]
	_button.icon = HEART if price >= 0 else null
	if price >= 0:
		_button.text = Numbers.short(price)
	elif item.venue:
		_button.text = "Visit" if can_visit else "Here"
	else:
		_button.text = "Owned"
	_button.theme_type_variation = &"StrongButton" if can_buy else &""
	_button.self_modulate.a = 1.0 if can_buy or can_visit else DIMMED


func _on_pressed() -> void:
	if not shop.buy(item):
		shop.choose_venue(item)
