class_name Wardrobe
extends RefCounted
## Who wears what. The save's `custom` keeps it.

const KEY: String = "worn"


## Those that are owned, and that nobody wears.
static func spare(shop: CourtShop) -> Array[Wearable]:
	var all: Array[Wearable] = []
	var taken: Array = shop.friends.map(
		func(each: CourtFriend) -> Wearable: return worn_by(shop, each)
	)
	for item: CourtShopItem in shop.items:
		if item is Wearable and shop.get_level(item) > 0 and item not in taken:
			all.append(item)
	return all


## Null if they wear nothing.
static func worn_by(shop: CourtShop, friend: CourtFriend) -> Wearable:
	if shop == null or friend == null or shop.save_manager == null:
		return null
	var item: Wearable = Shelves.find(shop, _read(shop).get(friend.id)) as Wearable
	return item if item and shop.get_level(item) > 0 else null


## Whoever wore `item` takes it off. A null `item` leaves the friend with nothing.
static func hand_out(shop: CourtShop, item: Wearable, friend: CourtFriend) -> void:
	var worn: Dictionary = _read(shop).duplicate()
	worn.erase(friend.id)
	if item:
		worn.erase(worn.find_key(item.id))
		worn[friend.id] = item.id
	shop.save_manager.progression.custom[KEY] = worn
	shop.changed.emit()


## The id of what each friend wears, by the friend's id.
static func _read(shop: CourtShop) -> Dictionary:
	var stored: Variant = shop.save_manager.progression.custom.get(KEY)
	return stored if stored is Dictionary else {}
