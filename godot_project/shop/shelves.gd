class_name Shelves
extends RefCounted
## Which of the shop's items are on show, and in what order.

## How many items that the player has never bought are shown before they can be afforded.
const PREVIEWED: int = 3


## Cheapest first. It leaves out what is still far off.
static func for_sale(shop: CourtShop) -> Array[CourtShopItem]:
	var items: Array[CourtShopItem] = shop.items.filter(is_for_sale.bind(shop))
	items.sort_custom(
		func(one: CourtShopItem, other: CourtShopItem) -> bool:
			return shop.get_price(one) < shop.get_price(other)
	)
	var shown: Array[CourtShopItem] = []
	var unbought: int = 0
	for item: CourtShopItem in items:
		unbought += int(shop.get_level(item) == 0)
		if shop.get_level(item) > 0 or unbought <= PREVIEWED or shop.can_buy(item):
			shown.append(item)
	return shown


static func is_for_sale(item: CourtShopItem, shop: CourtShop) -> bool:
	return item != null and shop.get_price(item) >= 0


## Whether it is owned and no longer sold. A gift that has not been given is left out.
static func is_kept(item: CourtShopItem, shop: CourtShop) -> bool:
	return item != null and shop.is_owned(item) and not is_for_sale(item, shop)


## Null if the shop has no such item, as after content is removed.
static func find(shop: CourtShop, id: Variant) -> CourtShopItem:
	for item: CourtShopItem in shop.items:
		if item and id is String and item.id == id:
			return item
	return null
