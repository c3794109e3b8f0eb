@tool
extends Node2D
## A drawing for each Keepsake in the Stage's shop.

var _shown: Array[Keepsake] = []

@onready var _stage: Stage = Stage.of(self)


func _ready() -> void:
	if _stage and _stage.shop:
		_add_drawings()
		if Engine.is_editor_hint():
			# A designer may add one to the shop.
			_stage.style_changed.connect(_add_drawings)


func _add_drawings() -> void:
	var all: Array[Keepsake] = []
	all.assign(_stage.shop.items.filter(func(item: CourtShopItem) -> bool: return item is Keepsake))
	if all == _shown:
		return
	_shown = all
	for old: Node in get_children():
		old.free()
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
