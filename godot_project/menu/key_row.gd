class_name KeyRow
extends HBoxContainer
## One action on the Keys page, and a button that names its keys.

## A key of `KeyBindings.TITLES`.
@export var action: String

@onready var button: Button = %Key


func _ready() -> void:
	(%Title as Label).text = KeyBindings.TITLES.get(action, "")


func show_keys() -> void:
	var keys: String = KeyBindings.first_name(action)
	for other: String in KeyBindings.key_names(action).slice(1):
		keys = Words.of("{one} or {other}", {"one": keys, "other": other})
	show_text(keys)


func show_text(text: String) -> void:
	button.text = text
	button.accessibility_name = Words.titled(KeyBindings.TITLES[action], text)
