class_name Feat
extends CourtFeat
## A scrapbook page (an achievement). It adds a look and a chapter to CourtFeat's condition.

enum Chapter { HEIGHTS, FRIENDS, PLACES, BY_HAND, ODDITIES, NIGHTS, TOYS, ENDING }

@export var chapter: Chapter = Chapter.HEIGHTS

@export_group("Look")
@export var backdrop: Color = Color("ffe2b0")
## Of any size. It is fitted to the frame.
@export var picture: Texture2D
## Drawn side by side in front of the picture.
@export var friends: Array[Friend] = []


## Whether it is the last page, which brings the ending.
static func is_last(feat: CourtFeat) -> bool:
	return feat.measure == CourtFeat.OTHER_PAGES
