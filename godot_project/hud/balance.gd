@tool
class_name Balance
extends Label
## Shows the player's friendship. Its width changes only with the number of digits.

## The font size by the text's length. It shrinks rather than push the buttons out.
const SIZES: Dictionary[int, int] = {9: 28, 11: 22, 99: 16}

## Up to here it has every digit, so that each gain is seen.
@export var max_whole: int = 999_999_999_999
@export var shrinks: bool = true


func show_amount(amount: int) -> void:
	var shown: String = Numbers.whole(amount) if amount <= max_whole else Numbers.short(amount)
	if shown.length() != text.length():
		_fit(shown)
	text = shown


## Sizes the label as if every digit were 0, so that its neighbours do not jitter.
func _fit(shown: String) -> void:
	if shrinks:
		var longest: int = SIZES.keys().filter(func(most: int) -> bool: return shown.length() <= most)[0]
		add_theme_font_size_override(&"font_size", SIZES[longest])
	var widest: String = shown
	for digit: int in range(1, 10):
		widest = widest.replace(str(digit), "0")
	var font_size: int = get_theme_font_size(&"font_size")
	custom_minimum_size.x = (
		get_theme_font(&"font").get_string_size(widest, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	)
