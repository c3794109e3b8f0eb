class_name Friend
extends CourtFriend
## A friend as this game shows them.
