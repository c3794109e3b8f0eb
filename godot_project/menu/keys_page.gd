extends MenuPage
## Press a row, then the key that it should have.

const ROW: PackedScene = preload("res://menu/key_row.tscn")

## The row that is waiting for its key, or null.
var _listening: KeyRow


func _ready() -> void:
	(%RestoreKeys as Button).pressed.connect(_bind.bind({}))
	visibility_changed.connect(_listen.bind(null))


func _input(event: InputEvent) -> void:
	if _listening == null or not event.is_pressed() or event.is_echo():
		return
	var key: InputEventKey = event as InputEventKey
	if event.is_action(&"ui_cancel"):
		_listen(null)
	elif key == null or key.keycode in [KEY_ALT, KEY_CTRL, KEY_META]:
		# These begin the desktop's own shortcuts.
		return
	elif key.keycode in KeyBindings.RESERVED or key.keycode == KEY_NONE:
		_listening.show_text(Words.of("Taken; try another"))
	else:
		_bind(KeyBindings.rebound(_listening.action, key.keycode))
	get_viewport().set_input_as_handled()


func _bind(keys: Dictionary) -> void:
	settings.change(&"keys", keys)
	_listen(null)


func _listen(row: KeyRow) -> void:
	_listening = row
	refresh()


func _build() -> void:
	for action: String in KeyBindings.TITLES:
		var row: KeyRow = ROW.instantiate()
		row.name = action
		row.action = action
		%Bindings.add_child(row)
		row.button.pressed.connect(_listen.bind(row))
		row.button.focus_exited.connect(_listen.bind(null))


func _update() -> void:
	for row: KeyRow in %Bindings.get_children():
		if row == _listening:
			row.show_text(Words.of("Press a key"))
		else:
			row.show_keys()
