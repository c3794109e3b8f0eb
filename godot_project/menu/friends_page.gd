extends MenuPage
## Everyone who has been met, and a hint of each who has not.

signal shop_requested

const CARD: PackedScene = preload("res://menu/friend_card.tscn")

var _cards: Array[FriendCard] = []


func _ready() -> void:
	save_manager.court.rally_ended.connect(queue_refresh.unbind(1))
	save_manager.court.child_order_changed.connect(queue_refresh)
	shop.changed.connect(queue_refresh)


func _update() -> void:
	for card: FriendCard in _cards:
		card.refresh()


func _build() -> void:
	for friend: CourtFriend in shop.friends:
		if friend is Friend:
			var card: FriendCard = CARD.instantiate()
			card.name = friend.id
			card.shop = shop
			card.friend = friend
			card.shop_requested.connect(shop_requested.emit)
			%Page.add_child(card)
			_cards.append(card)
