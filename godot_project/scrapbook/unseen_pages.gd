class_name UnseenPages
extends RefCounted
## Which pages the player has not looked at yet. The save keeps how many they have seen.

const KEY: String = "pages_seen"


static func find(shop: CourtShop) -> Array[CourtFeat]:
	var stored: Variant = shop.save_manager.progression.custom.get(KEY)
	var seen: int = stored if stored is int or stored is float else 0
	var pages: Array[CourtFeat] = shop.get_pages()
	return pages.slice(clampi(seen, 0, pages.size()))


static func clear(shop: CourtShop) -> void:
	if find(shop):
		shop.save_manager.progression.custom[KEY] = shop.get_pages().size()
