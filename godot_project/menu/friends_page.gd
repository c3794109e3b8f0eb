extends VBoxContainer
## Everyone who has been met, and a hint of each who has not.

const CARD: PackedScene = preload("res://menu/friend_card.tscn")

## Made when the page is first shown.
var _cards: Array[FriendCard] = []

@onready var _menu: Menu = owner
@onready var _shop: CourtShop = _menu.shop


func _ready() -> void:
	var court: Court = _shop.save_manager.court
	court.rally_ended.connect(_queue_refresh.unbind(1))
	court.child_order_changed.connect(_queue_refresh)
	_shop.changed.connect(_queue_refresh)
	visibility_changed.connect(_refresh)


## Once a frame, however many rallies ended in it, and after the court has caught up with the shop.
func _process(_delta: float) -> void:
	set_process(false)
	_refresh()


func _queue_refresh() -> void:
	set_process(true)


func _refresh() -> void:
	if not is_visible_in_tree():
		return
	if _cards.is_empty():
		_add_cards()
	for card: FriendCard in _cards:
		card.refresh()


func _add_cards() -> void:
	for friend: CourtFriend in _shop.friends:
		if friend is Friend:
			var card: FriendCard = CARD.instantiate()
			card.name = friend.id
			card.shop = _shop
			card.friend = friend
			card.shop_requested.connect(_menu.toggle_page.bind(Menu.Page.SHOP))
			add_child(card)
			_cards.append(card)
