extends Translation
## English with accents and two fifths longer, to stand for a language that is yet to come.

const ACCENTS = {"a": "à", "e": "ê", "o": "ö", "u": "ü"}

var _known = load("res://text/de.po")


func _init():
	locale = "en"


func _get_message(text, _context):
	return _lengthen(text) if _known.get_message(text) else &""


func _get_plural_message(one, many, count, _context):
	return _lengthen(one if count == 1 else many)


func _lengthen(text):
	var longer = ""
	var is_in_braces = false
	for character in String(text):
		is_in_braces = character == "{" or (is_in_braces and character != "}")
		longer += character if is_in_braces else ACCENTS.get(character, character)
	return longer + " ñn".repeat(roundi(longer.length() * 0.4 / 3.0))
