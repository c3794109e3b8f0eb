class_name WishCard
extends MenuCard
## A visitor and their wish.

signal chosen(wish: CourtWish, uses_answer: bool)
signal present_requested(wish: CourtWish)

## A visitor shows their own answer only after the player has had a night to try.
const HINT_SECONDS: int = 12 * 60 * 60

var _wish: CourtWish


func _ready() -> void:
	(%Go as Button).pressed.connect(_on_pressed)
	(%Hint as Button).pressed.connect(func() -> void: chosen.emit(_wish, true))


func describe(wish: CourtWish) -> void:
	_wish = wish
	var visitor: Visitor = GuestList.visitor_for(wish.number)
	(%Portrait as TextureRect).texture = visitor.picture
	(%Title as Label).text = visitor.title
	(%Speech as Label).text = WishWords.speech(wish)
	(%Goal as Label).text = WishWords.goal(wish)
	(%Conditions as Label).text = WishWords.conditions(wish)
	(%Progress as ProgressBar).value = float(wish.best) / maxi(wish.amount, 1)
	(%Best as Label).text = Words.titled(
		Words.translatable("Best so far, by day or night"), Numbers.short(wish.best)
	)
	var go: Button = %Go
	go.text = Words.of("Open the present") if wish.is_met else Words.of("Go and arrange")
	go.theme_type_variation = &"StrongButton" if wish.is_met else &""
	var seconds_waited: float = absf(Time.get_unix_time_from_system() - wish.made_at)
	(%Hint as Button).visible = not wish.is_met and seconds_waited >= HINT_SECONDS
	show()


func _on_pressed() -> void:
	if _wish.is_met:
		present_requested.emit(_wish)
	else:
		chosen.emit(_wish, false)
