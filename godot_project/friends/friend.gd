@tool
class_name Friend
extends CourtFriend
## Adds a look and lines of speech to CourtFriend, which defines how the friend plays.

@export_group("Look")
## The colour of their heart particles, and of their body if they have no picture.
@export var color: Color = Color("3fa396")
## Their body without its face. Figure says how it is laid out.
@export var picture: Texture2D
## A sheet from art/faces. Without one they have the player's.
@export var faces: Texture2D
## The horizontal offset of their level's stars from the middle of the body.
@export var badge_x: float = 0.0
@export var slip_look: SlipLook

@export_group("Words")
## The label of their flaw's chance on the Friends page, in about 20 letters.
@export var flaw_title: String = "Slips"
## Completes "It fell when {name} {excuse}." on the Away page.
@export var excuse: String = "slipped"
## What the Friends page says before they are met.
@export var hint: String
## Short lines for each of LinePicker.OCCASIONS. `{count}` is the rally, the mark or the level.
## When one paddle covers for another, `{name}` is the other's name, or "friend" for the player.
@export var lines: Dictionary[String, PackedStringArray] = {}


## Null if the shop has no such friend, as after content is removed.
static func find(shop: CourtShop, friend_id: Variant) -> Friend:
	for friend: CourtFriend in shop.friends:
		if friend.id == friend_id:
			return friend as Friend
	return null
