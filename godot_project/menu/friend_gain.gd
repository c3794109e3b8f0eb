class_name FriendGain
extends HBoxContainer
## What one friend gained in an absence.


## `gain` is one of a report's `friends`.
func describe(friend: Friend, gain: Dictionary) -> void:
	(%Portrait as Portrait).friend = friend
	var words: Label = %Words
	words.text = "%s\n%s" % [Words.of(friend.title), AwayWords.friend_gain(gain)]
	words.theme_type_variation = &"SmallStrong" if gain.level > gain.level_before else &"Small"
