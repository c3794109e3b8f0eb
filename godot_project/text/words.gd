class_name Words
extends RefCounted
## Puts English into the player's language. `cargo xtask texts` collects what is passed here.


## Each `{name}` in the text takes its value.
static func of(text: String, values: Dictionary = {}) -> String:
	return _fill(TranslationServer.translate(text), values)


## `{count}` is the count, written short.
static func plural(one: String, many: String, count: int, values: Dictionary = {}) -> String:
	var text: String = TranslationServer.translate_plural(one, many, clampi(count, 0, 1 << 30))
	return _fill(text, values.merged({"count": Numbers.short(count)}))


## `title` is in English, and `value` is ready to show.
static func titled(title: String, value: String) -> String:
	return Words.of("{title}: {value}", {"title": of(title), "value": value})


static func out_of(count: int, most: int) -> String:
	return Words.of(
		"{count} of {most}", {"count": Numbers.short(count), "most": Numbers.short(most)}
	)


## Has it collected, and leaves it in English, for a Control that follows the language itself.
static func translatable(text: String) -> String:
	return text


static func _fill(text: String, values: Dictionary) -> String:
	return text.format(values) if values else text
