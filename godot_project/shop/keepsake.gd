@tool
class_name Keepsake
extends CourtShopItem
## An upgrade that adds one decorative prop to the court for each level.

## The props side by side, in one cell of equal width for each of `places`.
@export var sheet: Texture2D
## The middle of each prop's bottom edge, from the middle of the floor, within 440 px either way.
@export var places: PackedVector2Array
## The props hang from the top of the window, and each place is the middle of a top edge.
@export var hangs: bool = false
## The props hang on the end nets. Each place's x picks the net, and its y is the bottom edge.
@export var on_nets: bool = false
## The props hop at a mark and at a record.
@export var cheers: bool = false
