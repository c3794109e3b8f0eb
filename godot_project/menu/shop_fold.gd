class_name ShopFold
extends Button
## The heading of a section of the shop. The section is open while this is pressed.

const FOLDED: Texture2D = preload("res://art/icons/later.svg")
const UNFOLDED: Texture2D = preload("res://art/icons/unfolded.svg")


func _toggled(is_open: bool) -> void:
	icon = UNFOLDED if is_open else FOLDED
