@tool
class_name Trick
extends CourtAbility
## Adds a name, a look and a sound to the ability of a ball or a friend.

@export_group("Look")
@export var title: String
@export_multiline var description: String
## It pops up beside the ball or the friend when the ability starts.
@export var emblem: Texture2D
## In semitones from middle C. With none, it is silent.
@export var notes: PackedInt32Array


## The first of `abilities` that is a Trick, or null.
static func among(abilities: Array[CourtAbility]) -> Trick:
	var index: int = abilities.find_custom(func(each: CourtAbility) -> bool: return each is Trick)
	return abilities[index] if index >= 0 else null


func describe() -> String:
	return Words.titled(title, Words.of(description))
