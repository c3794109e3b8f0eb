extends VBoxContainer
## Press a row, then the key that it should have.

var _buttons: Dictionary[String, Button] = {}
## The action that is waiting for its key, if any.
var _listening: String

@onready var _settings: Settings = (owner as Menu).settings


func _ready() -> void:
	for action: String in KeyBindings.TITLES:
		var title: Label = Label.new()
		title.text = KeyBindings.TITLES[action]
		title.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		title.size_flags_horizontal = SIZE_EXPAND_FILL
		%Bindings.add_child(title)
		var button: Button = Button.new()
		button.name = action
		button.custom_minimum_size.x = 190.0
		button.pressed.connect(_listen.bind(action))
		button.focus_exited.connect(_listen.bind(""))
		%Bindings.add_child(button)
		_buttons[action] = button
	(%RestoreKeys as Button).pressed.connect(_bind.bind({}))
	visibility_changed.connect(_listen.bind(""))


func _input(event: InputEvent) -> void:
	if _listening.is_empty() or not event.is_pressed() or event.is_echo():
		return
	var key: InputEventKey = event as InputEventKey
	if event.is_action(&"ui_cancel"):
		_listen("")
	elif key == null or key.keycode in [KEY_ALT, KEY_CTRL, KEY_META]:
		# These begin the desktop's own shortcuts.
		return
	elif key.keycode in KeyBindings.RESERVED or key.keycode == KEY_NONE:
		_buttons[_listening].text = Words.of("Taken; try another")
	else:
		_bind(KeyBindings.rebound(_listening, key.keycode))
	get_viewport().set_input_as_handled()


func _bind(keys: Dictionary) -> void:
	_settings.change(&"keys", keys)
	_listen("")


func _listen(action: String) -> void:
	_listening = action
	for each: String in _buttons:
		var names: PackedStringArray = KeyBindings.key_names(each)
		var keys: String = KeyBindings.first_name(each)
		for other: String in names.slice(1):
			keys = Words.of("{one} or {other}", {"one": keys, "other": other})
		_buttons[each].text = Words.of("Press a key") if each == action else keys
		_buttons[each].accessibility_name = Words.titled(
			KeyBindings.TITLES[each], _buttons[each].text
		)
