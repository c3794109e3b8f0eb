extends VBoxContainer
## Everything that friendship buys.

const ROW: PackedScene = preload("res://menu/shop_row.tscn")

var _rows: Array[ShopRow] = []

@onready var _shop: CourtShop = (owner as Menu).shop
@onready var _balance: Label = %Balance
@onready var _rack: SettingSlider = %BallsInPlay


func _ready() -> void:
	for item: CourtShopItem in _shop.items:
		var row: ShopRow = ROW.instantiate()
		row.name = item.id
		row.shop = _shop
		row.item = item
		(%Venues if item.venue else %Upgrades).add_child(row)
		_rows.append(row)
	_rack.describe = func(balls: float) -> String: return "%d of %d" % [balls, _balls_owned()]
	_rack.chosen.connect(func(balls: float) -> void: _shop.balls_in_play = int(balls))
	_shop.changed.connect(_refresh)
	_shop.save_manager.friendship_changed.connect(_refresh.unbind(1))
	visibility_changed.connect(_refresh)


func _refresh() -> void:
	if not is_visible_in_tree():
		return
	var balance: int = _shop.save_manager.progression.soul_balance
	_balance.text = "You have %s friendship" % Numbers.short(balance)
	for row: ShopRow in _rows:
		row.refresh()
	_rack.visible = _balls_owned() > 1
	_rack.show_value(_shop.balls_in_play, Vector2(1, _balls_owned()), 1.0)


func _balls_owned() -> int:
	return _shop.save_manager.court.get_balls().size()
