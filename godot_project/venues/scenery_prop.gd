@tool
class_name SceneryProp
extends Resource
## A picture, and each place where it stands.

const NO_SKYLINE: int = -1

@export var picture: Texture2D
## x and y place the middle of its bottom edge. z is its scale, and mirrors it when negative.
@export var places: PackedVector3Array
@export var tint: Color = Color.WHITE
## The index of a skyline in its layer, from which y is then measured. -1 is the floor.
@export_range(-1, 8) var stands_on: int = NO_SKYLINE
## x is measured from the side band on its side, so that it moves out as the court widens.
@export var beside_court: bool = false
## When above 0, the places repeat at this spacing across a window of any width.
@export_range(0.0, 2000.0, 1.0, "suffix:px") var repeat: float = 0.0
