class_name Friend
extends CourtFriend
## A friend's look and voice. How they play is the CourtFriend's.

@export_group("Look")
## Their hearts, their name in a bubble, and their body if they have no picture.
@export var color: Color = Color("3fa396")
## Their body without its face. Figure says how it is laid out.
@export var picture: Texture2D
## A sheet from art/faces. Without one they have the player's.
@export var faces: Texture2D
## How far in front of the body's middle the stars of their level sit.
@export var badge_x: float = 0.0
@export var slip_look: SlipLook

@export_group("Words")
## Names the chance of their flaw on the Friends page, in about 20 letters.
@export var flaw_title: String = "Slips"
## Follows their name when their flaw ended the best climb of an absence.
@export var excuse: String = "slipped"
## What the Friends page says before they are met.
@export var hint: String
## Short lines for each of LinePicker.OCCASIONS. `{count}` is the rally, the mark or the level, and
## `{name}` is the other one in a save, who is "friend" if it is the player.
@export var lines: Dictionary[String, PackedStringArray] = {}


## Null if the shop has no such friend, as after content is removed.
static func find(shop: CourtShop, friend_id: Variant) -> Friend:
	for friend: CourtFriend in shop.friends:
		if friend.id == friend_id:
			return friend as Friend
	return null
