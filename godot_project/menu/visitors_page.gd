extends MenuPage
## The visitors who are waiting, and the last present that was opened.

signal wish_chosen(wish: CourtWish, uses_answer: bool)
signal toy_requested(toy: Toy)
signal friends_requested
signal present_opened

const CARD: PackedScene = preload("res://menu/wish_card.tscn")

## By the wish's number.
var _cards: Dictionary[int, WishCard] = {}
var _gift: CourtShopItem


func _ready() -> void:
	shop.changed.connect(queue_refresh)
	shop.wish_made.connect(queue_refresh.unbind(1))
	shop.wish_met.connect(queue_refresh.unbind(1))
	save_manager.court.rally_ended.connect(queue_refresh.unbind(1))
	hidden.connect((%Present as Control).hide)
	(%HandOut as Button).pressed.connect(_on_present_pressed)


func _update() -> void:
	var wishes: Array[CourtWish] = shop.get_wishes()
	for card: WishCard in _cards.values():
		card.hide()
	for wish: CourtWish in wishes:
		if wish.number not in _cards:
			_cards[wish.number] = CARD.instantiate()
			_cards[wish.number].chosen.connect(wish_chosen.emit)
			_cards[wish.number].present_requested.connect(_open_present)
			%Cards.add_child(_cards[wish.number])
		_cards[wish.number].describe(wish)
	(%Nobody as Label).visible = wishes.is_empty()
	(%Nobody as Label).text = (
		Words.of("Nobody is waiting. Someone comes by about once a day.")
		if Toy.owned(shop).size() > 1
		else Words.of("Visitors begin to come once you have two toys.")
	)


func _open_present(wish: CourtWish) -> void:
	var gift: CourtShopItem = shop.get_next_gift()
	if not shop.close_wish(wish, gift) or gift == null:
		return
	(%Picture as ItemPicture).show_item(gift, 0)
	var facts: Dictionary = WishWords.name_of(wish.number).merged({"gift": Words.of(gift.title)})
	(%Gift as Label).text = Words.of("From {name}: {gift}", facts)
	(%About as Label).text = gift.description
	var button: Button = %HandOut
	_gift = gift
	button.text = Words.of("OK")
	if gift is Toy:
		button.text = Words.of("Arrange")
	elif gift is Wearable:
		button.text = Words.of("Hand it out")
	(%Present as Control).show()
	button.grab_focus(true)
	present_opened.emit()


func _on_present_pressed() -> void:
	(%Present as Control).hide()
	if _gift is Toy:
		toy_requested.emit(_gift)
	elif _gift is Wearable:
		friends_requested.emit()
