extends Node2D
## A drawing for each Keepsake in the shop.

@export var shop: CourtShop


func _ready() -> void:
	for item: CourtShopItem in shop.items:
		if item is Keepsake:
			add_child(KeepsakeArt.new(item as Keepsake, shop))
