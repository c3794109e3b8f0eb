class_name Visitor
extends Resource
## Someone who comes with a wish. CourtShop makes the wishes, and the visitors take turns.

@export var title: String
## The feet are at the middle of its bottom edge, and it faces right.
@export var picture: Texture2D
## What they say for each kind of wish ("chain", "rally", "pay"), and when it is met ("thanks").
@export var lines: Dictionary[String, PackedStringArray] = {}
