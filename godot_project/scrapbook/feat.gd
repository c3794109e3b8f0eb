class_name Feat
extends CourtFeat
## A page's look, and its place in the scrapbook. What earns it is the CourtFeat's.

enum Chapter { HEIGHTS, FRIENDS, PLACES, BY_HAND, ODDITIES, NIGHTS, ENDING }

@export var chapter: Chapter = Chapter.HEIGHTS

@export_group("Look")
@export var backdrop: Color = Color("ffe2b0")
## Of any size. It is fitted to the frame.
@export var picture: Texture2D
## Stand side by side in front of the picture.
@export var friends: Array[Friend] = []
