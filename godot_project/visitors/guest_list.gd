class_name GuestList
extends Resource
## The visitors, who take turns to bring CourtShop's wishes.

## VisitorArt keeps it loaded.
const PATH: String = "res://visitors/guest_list.tres"

@export var visitors: Array[Visitor] = []


## `number` is a wish's.
static func visitor_for(number: int) -> Visitor:
	var all: Array[Visitor] = load(PATH).get(&"visitors")
	return all[posmod(number - 1, all.size())]
