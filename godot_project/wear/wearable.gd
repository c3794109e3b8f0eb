@tool
class_name Wearable
extends CourtShopItem
## A gift that one friend can wear.

## It is laid out as a friend's picture is, from the top down. See Figure.
@export var picture: Texture2D
## The part of the picture that the menu shows.
@export var region: Rect2 = Rect2(2, 0, 44, 44)
