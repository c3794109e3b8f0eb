@tool
extends Node2D
## A drawing for each Keepsake in the Stage's shop.


func _ready() -> void:
	var stage: Stage = Stage.of(self)
	if stage == null or stage.shop == null:
		return
	var all: Array[Keepsake] = []
	all.assign(stage.shop.items.filter(func(item: CourtShopItem) -> bool: return item is Keepsake))
	var standing: Array[Keepsake] = all.filter(func(each: Keepsake) -> bool: return not each.hangs)
	for keepsake: Keepsake in all:
		var art: KeepsakeArt = KeepsakeArt.new()
		art.keepsake = keepsake
		art.turn = standing.find(keepsake)
		art.turns = standing.size()
		add_child(art)
		# In the ribbon, hanging props are behind the others.
		if keepsake.hangs:
			move_child(art, 0)
