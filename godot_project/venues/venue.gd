@tool
class_name Venue
extends CourtConfig
## A court's numbers together with its look.

@export var scenery: Scenery
