extends MenuPage
## The shop. Only the rows in view get a forecast, as each runs a long simulation.

const ROW: PackedScene = preload("res://menu/shop_row.tscn")

var _rows: Array[ShopRow] = []

@onready var _forecasts: Forecasts = Forecasts.new(shop)
@onready var _scroller: ScrollContainer = get_parent()
@onready var _balance: Label = %Balance
@onready var _rack: SettingSlider = %BallsInPlay


func _ready() -> void:
	_rack.describe = func(balls: float) -> String: return Words.out_of(int(balls), _balls_owned())
	_rack.chosen.connect(func(balls: float) -> void: shop.balls_in_play = int(balls))
	shop.changed.connect(_on_changed)
	shop.friend_leveled.connect(_on_changed.unbind(2))
	save_manager.friendship_changed.connect(_refresh_prices.unbind(1))
	save_manager.idle_rate_changed.connect(refresh.unbind(1))
	_scroller.get_v_scroll_bar().value_changed.connect(set_process.bind(true).unbind(1))
	_scroller.resized.connect(set_process.bind(true))
	sort_children.connect(set_process.bind(true))


func _process(_delta: float) -> void:
	if not is_visible_in_tree():
		_forecasts.cancel()
		set_process(false)
		return
	if _forecasts.collect():
		for row: ShopRow in _rows:
			row.refresh_forecast()
	if not _forecasts.is_busy():
		_forecasts.measure_next(_items_in_view())
	set_process(_forecasts.is_busy())


## The first is null, which stands for the court with no change.
func _items_in_view() -> Array[CourtShopItem]:
	var items: Array[CourtShopItem] = [null]
	for row: ShopRow in _rows:
		if row.has_forecast() and row.get_global_rect().intersects(_scroller.get_global_rect()):
			items.append(row.item)
	return items


func _build() -> void:
	for item: CourtShopItem in shop.items:
		var row: ShopRow = ROW.instantiate()
		row.name = item.id
		row.shop = shop
		row.item = item
		row.forecasts = _forecasts
		(%Venues if item.venue else (%Balls if item.ball_kind else %Upgrades)).add_child(row)
		_rows.append(row)


func _on_changed() -> void:
	_forecasts.forget()
	refresh()


func _update() -> void:
	for row: ShopRow in _rows:
		row.refresh()
	_refresh_prices()
	_rack.visible = _balls_owned() > 1
	_rack.show_value(shop.balls_in_play, Vector2(1, _balls_owned()), 1.0)
	(%RackNote as Label).visible = _rack.visible
	set_process(true)


func _refresh_prices() -> void:
	if not is_visible_in_tree():
		return
	var balance: Dictionary = {"amount": Numbers.whole(save_manager.progression.soul_balance)}
	_balance.text = Words.of("You have {amount} friendship", balance)
	for row: ShopRow in _rows:
		row.refresh_price()


func _balls_owned() -> int:
	return save_manager.court.get_balls().size()
