class_name ShopRow
extends MenuCard
## One item. Its button is never disabled, so the keyboard can reach every row.

signal toy_requested(toy: Toy)

const HEART: Texture2D = preload("res://art/icons/heart.svg")
const UNMEASURED: String = "…"

@export var shop: CourtShop
@export var item: CourtShopItem

var forecasts: Forecasts
var shows_numbers: bool = false

var _changes: Array[PackedStringArray] = []
## What must be bought before this does anything, or empty.
var _need: String

@onready var _button: Button = %Buy


func _ready() -> void:
	(%Title as Label).text = item.title
	(%Description as Label).text = item.description
	_button.pressed.connect(_on_pressed)


## Whether it has a next level to buy, or is a place or a ball to change to.
func has_forecast() -> bool:
	return shop.get_price(item) >= 0 or (_is_choice() and not _is_in_use())


## For a change in what is owned or in use.
func refresh() -> void:
	var is_for_sale: bool = shop.get_price(item) >= 0
	(%Level as Label).text = _describe_level()
	(%Picture as ItemPicture).show_item(item, shop.get_level(item))
	_need = ShopWords.need(shop, item) if is_for_sale else ""
	_changes.clear()
	if item.ball_kind:
		var in_use: CourtShopItem = shop.get_ball()
		var worths: Array[float] = [in_use.ball_kind.worth if in_use else 1.0, item.ball_kind.worth]
		_changes = ShopWords.changes({"worth": worths})
		if _is_in_use():
			_changes[0] = PackedStringArray([_changes[0][0], "", _changes[0][2]])
	elif is_for_sale:
		_changes = ShopWords.changes(shop.get_changes(item))
	var names: PackedStringArray = []
	for friend: CourtFriend in shop.get_friends_brought(item):
		names.append(Words.of(friend.title))
	var trick: Trick = Trick.among(item.ball_kind.abilities) if item.ball_kind else null
	(%Brings as Label).visible = trick != null or not names.is_empty()
	(%Brings as Label).text = trick.describe() if trick else ShopWords.brings(names)
	refresh_forecast()
	refresh_price()


func refresh_forecast() -> void:
	var lines: Array[PackedStringArray] = _changes.duplicate()
	if has_forecast() or _is_choice():
		lines.append(_typical_rally())
		lines.append(_income())
	(%ChangeTable as ChangeTable).lines = lines if shows_numbers else lines.slice(0, 0)
	var outlook: Label = %Outlook
	outlook.visible = has_forecast()
	outlook.text = _need if _need else _outlook()
	var is_gain: bool = not _need and _is_measured() and _ratio("friendship_per_minute") > 1.0
	outlook.theme_type_variation = &"Outlook" if is_gain else &"Small"


func refresh_price() -> void:
	var price: int = shop.get_price(item)
	var can_buy: bool = shop.can_buy(item)
	var can_choose: bool = _is_choice() and price < 0 and not _is_in_use()
	_button.icon = HEART if price >= 0 else null
	if price >= 0:
		_button.text = Numbers.short(price)
	elif item.venue:
		_button.text = Words.of("Visit") if can_choose else Words.of("Here")
	elif item.ball_kind:
		_button.text = Words.of("Use") if can_choose else Words.of("In use")
	else:
		can_choose = item is Toy
		_button.text = Words.of("Arrange") if can_choose else Words.of("Owned")
	var look: StringName = &"StrongButton" if can_buy else &""
	if _button.theme_type_variation != look:
		_button.theme_type_variation = look
	_button.self_modulate.a = 1.0 if can_buy or can_choose else DIMMED
	_button.accessibility_name = Words.titled(item.title, _button.text)
	(%Wait as Label).text = ShopWords.wait(shop.get_wait(item))
	(%Wait as Label).visible = price >= 0


func _describe_level() -> String:
	var level: int = shop.get_level(item)
	if item.price_growth > 0.0:
		return Numbers.whole(level) if level > 0 else ""
	var has_levels: bool = not (_is_choice() or item.is_toy or item.prices.is_empty())
	return Words.out_of(level, item.prices.size()) if has_levels else ""


## The forecast as shares, which stay the same while the idle rate drifts.
func _outlook() -> String:
	if not _is_measured():
		return UNMEASURED
	# Two studies agree exactly only if the court is the same.
	if item.is_toy and _ratio("friendship_per_minute") == 1.0:
		return Words.of("Your slots are full, so it waits until you arrange it")
	return ShopWords.outlook(_ratio("friendship_per_minute"), _ratio("median"))


func _typical_rally() -> PackedStringArray:
	var report: Dictionary = forecasts.report(null)
	var median: float = report.get("median", 0.0)
	var now: String = ShopWords.roughly(median) if report else UNMEASURED
	return _line(Words.of("Typical rally, about"), now, _forecast("median", median))


## Starts from the idle rate that other pages show. The forecast gives only the ratio of change.
func _income() -> PackedStringArray:
	var rate: float = shop.save_manager.progression.idle_fp_per_minute
	var now: String = Numbers.rate(rate) if rate > 0.0 else UNMEASURED
	var after: String = _forecast("friendship_per_minute", rate) if rate > 0.0 else UNMEASURED
	return _line(Words.of("Friendship a minute, about"), now, after)


func _forecast(figure: String, now: float) -> String:
	return ShopWords.forecast(figure, now, _ratio(figure)) if _is_measured() else UNMEASURED


func _is_measured() -> bool:
	return not (forecasts.report(null).is_empty() or forecasts.report(item).is_empty())


## How many times larger this item is forecast to make a figure of the report.
func _ratio(figure: String) -> float:
	var before: float = forecasts.report(null)[figure]
	return forecasts.report(item)[figure] / before if before > 0.0 else 1.0


func _line(words: String, now: String, after: String) -> PackedStringArray:
	return [words, now, after] if has_forecast() else [words, "", now]


func _is_choice() -> bool:
	return item.venue != null or item.ball_kind != null


func _is_in_use() -> bool:
	return item == shop.get_venue() or item == shop.get_ball()


func _on_pressed() -> void:
	if shop.buy(item):
		return
	if item.venue:
		shop.choose_venue(item)
	elif item.ball_kind:
		shop.choose_ball(item)
	elif item is Toy and shop.get_level(item) > 0:
		toy_requested.emit(item)
