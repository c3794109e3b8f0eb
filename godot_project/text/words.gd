class_name Words
extends RefCounted
## Translates text. `cargo xtask texts` collects the string literals that are passed here.


## Translates `text`, and replaces each `{name}` with its entry in `values`.
static func of(text: String, values: Dictionary = {}) -> String:
	return _fill(TranslationServer.translate(text), values)


## Replaces `{count}` with `Numbers.short(count)`.
static func plural(one: String, many: String, count: int, values: Dictionary = {}) -> String:
	var text: String = TranslationServer.translate_plural(one, many, clampi(count, 0, 1 << 30))
	return _fill(text, values.merged({"count": Numbers.short(count)}))


## Translates `title` but not `value`.
static func titled(title: String, value: String) -> String:
	return Words.of("{title}: {value}", {"title": of(title), "value": value})


static func out_of(count: int, most: int) -> String:
	return Words.of(
		"{count} of {most}", {"count": Numbers.short(count), "most": Numbers.short(most)}
	)


## Marks `text` for collection and returns it untranslated, for a Control that translates itself.
static func translatable(text: String) -> String:
	return text


static func _fill(text: String, values: Dictionary) -> String:
	return text.format(values) if values else text
