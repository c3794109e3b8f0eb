@tool
class_name Upgrade
extends CourtShopItem
## A shop item with a picture, for one that has no keepsake, ball or venue to show.

@export var picture: Texture2D
