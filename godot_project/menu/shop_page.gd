extends MenuPage
## What is for sale, and under it what is owned, in sections that fold.
## Only the rows in view get a forecast, as each runs a long simulation.

signal toy_requested(toy: Toy)

const ROW: PackedScene = preload("res://menu/shop_row.tscn")

var _rows: Dictionary[CourtShopItem, ShopRow] = {}
## The rows at the top. While the page is open it only grows, so no row moves under the pointer.
var _listed: Array[CourtShopItem] = []

@onready var _forecasts: Forecasts = Forecasts.new(shop)
@onready var _list: Container = %Rows
@onready var _rack: SettingSlider = %BallsInPlay
@onready var _numbers: CheckButton = %Numbers


func _ready() -> void:
	_rack.describe = func(balls: float) -> String: return Words.out_of(int(balls), _balls_owned())
	_rack.chosen.connect(func(balls: float) -> void: shop.balls_in_play = int(balls))
	_numbers.toggled.connect(_on_numbers_toggled)
	for fold: ShopFold in [%Balls, %Venues, %Finished]:
		fold.toggled.connect(refresh.unbind(1))
	shop.changed.connect(_on_changed)
	save_manager.friendship_changed.connect(_refresh_prices.unbind(1))
	save_manager.idle_rate_changed.connect(refresh.unbind(1))
	visibility_changed.connect(_on_visibility_changed)
	get_v_scroll_bar().value_changed.connect(set_process.bind(true).unbind(1))
	resized.connect(set_process.bind(true))
	_list.sort_children.connect(set_process.bind(true))


func _process(_delta: float) -> void:
	if not is_visible_in_tree():
		_forecasts.cancel()
		set_process(false)
		return
	if _forecasts.collect():
		for row: ShopRow in _shown_rows():
			row.refresh_forecast()
	if not _forecasts.is_busy():
		_forecasts.measure_next(_items_in_view())
	set_process(_forecasts.is_busy())


## The first is null, which stands for the court with no change.
func _items_in_view() -> Array[CourtShopItem]:
	var items: Array[CourtShopItem] = [null]
	for row: ShopRow in _shown_rows():
		if row.has_forecast() and row.get_global_rect().intersects(get_global_rect()):
			items.append(row.item)
	return items


func _shown_rows() -> Array:
	return _list.get_children().filter(
		func(row: Control) -> bool: return row is ShopRow and row.visible
	)


func _on_visibility_changed() -> void:
	if not is_visible_in_tree():
		_listed.clear()


func _on_changed() -> void:
	_forecasts.forget()
	refresh()


func _on_numbers_toggled(is_on: bool) -> void:
	settings.store(&"shows_numbers", is_on)
	refresh()


func _update() -> void:
	for item: CourtShopItem in Shelves.for_sale(shop):
		if item not in _listed:
			_listed.append(item)
	_arrange()
	for row: ShopRow in _shown_rows():
		row.shows_numbers = settings.shows_numbers
		row.refresh()
	_numbers.set_pressed_no_signal(settings.shows_numbers)
	_rack.show_value(shop.balls_in_play, Vector2(1, _balls_owned()), 1.0)
	_show_balance()
	set_process(true)


func _arrange() -> void:
	var rest: Array = shop.items.filter(
		func(item: CourtShopItem) -> bool: return item not in _listed
	)
	var to_come: int = rest.filter(Shelves.is_for_sale.bind(shop)).size()
	var owned: Dictionary[Node, Array] = {%Balls: [], %Venues: [], %Finished: []}
	for item: CourtShopItem in rest:
		if Shelves.is_kept(item, shop):
			owned[%Balls if item.ball_kind else (%Venues if item.venue else %Finished)].append(item)
	var parts: Array = _listed.map(_row_for)
	if to_come > 0:
		(%More as Label).text = ShopWords.to_come(to_come)
		parts.append(%More)
	for fold: ShopFold in owned:
		var has_rack: bool = fold == %Balls and _balls_owned() > 1
		# The first ball and the first place are no choice until there is another.
		var has_choice: bool = owned[fold].any(_is_bought) or _listed.any(_is_new_choice.bind(fold))
		if has_choice or has_rack:
			parts.append(fold)
			if fold.button_pressed:
				parts += [_rack, %RackNote, %BallsNote] if has_rack else []
				parts += owned[fold].map(_row_for)
	for part: Control in _list.get_children():
		part.visible = part in parts
	for index: int in parts.size():
		_list.move_child(parts[index], index)


func _is_bought(item: CourtShopItem) -> bool:
	return shop.get_level(item) > 0


## Whether `item` is a ball or a venue that was just bought, and will move under `fold`.
func _is_new_choice(item: CourtShopItem, fold: ShopFold) -> bool:
	var is_alike: bool = (item.ball_kind and fold == %Balls) or (item.venue and fold == %Venues)
	return is_alike and _is_bought(item)


func _row_for(item: CourtShopItem) -> ShopRow:
	if item not in _rows:
		var row: ShopRow = ROW.instantiate()
		row.name = item.id
		row.shop = shop
		row.item = item
		row.forecasts = _forecasts
		row.toy_requested.connect(toy_requested.emit)
		_list.add_child(row)
		_rows[item] = row
	return _rows[item]


func _refresh_prices() -> void:
	if not is_visible_in_tree():
		return
	if not shop.items.filter(shop.can_buy).all(_listed.has):
		queue_refresh()
	_show_balance()
	for row: ShopRow in _shown_rows():
		row.refresh_price()


func _show_balance() -> void:
	var balance: Dictionary = {"amount": Numbers.whole(save_manager.progression.soul_balance)}
	(%Balance as Label).text = Words.of("You have {amount} friendship", balance)


func _balls_owned() -> int:
	return save_manager.court.get_balls().size()
