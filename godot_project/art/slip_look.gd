@tool
class_name SlipLook
extends Resource
## How a friend looks during a slip, when their flaw or tiredness affects their play.

@export var face: Face.Mood = Face.Mood.STARTLED
## Shown in a small balloon by their head: 32 px square, drawn within 11 px of its middle.
@export var emblem: Texture2D
## If set, replaces the friend's picture during the slip.
@export var picture: Texture2D

@export_group("Motion")
@export var squash: Vector2 = Vector2.ONE
## Toward the middle of the court.
@export_range(-20.0, 20.0, 0.5, "suffix:°") var lean: float = 0.0
## How far they rock from side to side.
@export_range(0.0, 10.0, 0.1, "suffix:°") var sway: float = 0.0
@export_range(0.0, 9.0, 0.1) var sways_per_second: float = 1.0
