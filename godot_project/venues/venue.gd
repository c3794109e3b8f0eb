@tool
class_name Venue
extends CourtConfig
## A CourtConfig with scenery.

@export var scenery: Scenery
