class_name FriendCard
extends MenuCard
## A friend's description, level, trick and clothes, and a button that makes them the partner.

signal shop_requested

@export var shop: CourtShop
@export var friend: Friend

@onready var _button: Button = %Choose
@onready var _progress: ProgressBar = %Progress


func _ready() -> void:
	(%Portrait as Portrait).friend = friend
	_button.pressed.connect(_on_pressed)
	(%Wear as Button).pressed.connect(_wear_next)


func refresh() -> void:
	var is_met: bool = _is_met()
	(%Bond as Control).visible = is_met
	(%Title as Label).text = String(friend.title) if is_met else Words.of("Not met yet")
	(%Portrait as Portrait).level = shop.get_friend_level(friend) if is_met else 0
	(%Portrait as Portrait).custom_minimum_size.y = 136.0 if is_met else 84.0
	var is_partner: bool = shop.get_partner() == friend
	_button.self_modulate.a = DIMMED if is_partner else 1.0
	if not is_met:
		(%Place as Label).text = Words.of("Comes with another ball")
		(%About as Label).text = friend.hint
		_button.text = Words.of("To the shop")
		_button.accessibility_name = ""
		return
	(%About as Label).text = friend.description
	(%Place as Label).text = _place()
	_button.text = Words.of("Your partner") if is_partner else Words.of("Play opposite")
	_button.accessibility_name = Words.titled(friend.title, _button.text)
	_show_level()
	_show_trick()
	_show_worn()


func _show_trick() -> void:
	var trick: Trick = Trick.among(friend.abilities)
	(%Trick as Control).visible = trick != null
	if trick:
		var is_known: bool = shop.get_friend_level(friend) >= friend.ability_level
		(%Emblem as TextureRect).texture = trick.emblem
		(%Emblem as TextureRect).self_modulate = Color.WHITE if is_known else Portrait.SHADOW
		(%TrickText as Label).text = (
			trick.describe()
			if is_known
			else Words.of("Learns a trick at level {level}", {"level": friend.ability_level})
		)


func _show_worn() -> void:
	var worn: Wearable = Wardrobe.worn_by(shop, friend)
	(%Portrait as Portrait).worn = worn
	(%Wear as Button).visible = worn != null or not Wardrobe.spare(shop).is_empty()
	(%Wear as Button).text = (
		Words.titled(Words.translatable("Wears"), Words.of(worn.title))
		if worn
		else Words.of("Give something to wear")
	)


## Each press tries on the next thing that nobody else wears, and then nothing.
func _wear_next() -> void:
	var worn: Wearable = Wardrobe.worn_by(shop, friend)
	var is_later: Callable = func(item: Wearable) -> bool:
		return shop.items.find(item) > shop.items.find(worn)
	var later: Array[Wearable] = Wardrobe.spare(shop).filter(is_later)
	Wardrobe.hand_out(shop, later[0] if later else null, friend)


func _show_level() -> void:
	var level: int = shop.get_friend_level(friend)
	var volleys: int = shop.get_friend_volleys(friend)
	var steps: PackedInt64Array = friend.level_volleys
	var line: PackedStringArray = [Words.of(friend.flaw_title), "", _chance(level)]
	(%Level as Label).text = Words.of(
		"Level {level} of {most}", {"level": level, "most": steps.size() + 1}
	)
	if level > steps.size():
		(%ToNext as Label).text = Words.of("Best of friends")
		_progress.value = 1.0
	else:
		var from: int = steps[level - 2] if level > 1 else 0
		_progress.value = inverse_lerp(from, steps[level - 1], volleys)
		var left: int = steps[level - 1] - volleys
		(%ToNext as Label).text = Words.plural(
			"level {level} in {count} volley",
			"level {level} in {count} volleys",
			left,
			{"level": level + 1}
		)
		line = [line[0], _chance(level), _chance(level + 1)]
	(%ChangeTable as ChangeTable).lines = [line]


func _chance(level: int) -> String:
	return Numbers.percent(friend.get_flaw_chance_at(level), 1)


func _place() -> String:
	var paddle: Paddle = Lineup.paddle_of(shop.save_manager.court, friend)
	if paddle == null:
		return Words.of("At home")
	if paddle.side == Paddle.PLAYER:
		return Words.of("On the court, behind you")
	return (
		Words.of("On the court, opposite you")
		if paddle.row == 0
		else Words.of("On the court, far side")
	)


func _is_met() -> bool:
	return friend in shop.get_friends_met()


func _on_pressed() -> void:
	if _is_met():
		shop.choose_partner(friend)
	else:
		shop_requested.emit()
