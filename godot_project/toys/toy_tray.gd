class_name ToyTray
extends PanelContainer
## The bar under the court while arranging: the toys that are owned, the buttons and help.

## Translated. By what `CourtShop.get_place_problem` returns.
const PROBLEMS: Dictionary[StringName, String] = {
	&"no_slot": "Every slot is full. Put another toy away first",
	&"off_court": "That place is off the court",
	&"on_paddle_line": "A toy there would be in a paddle's way",
	&"on_toy": "Another toy is there",
	&"on_target": "A prize is there",
	&"read_only": "Nothing can be moved, as this game cannot save",
}
const BUTTON_SIZE: Vector2 = Vector2(46, 46)

var _buttons: Dictionary[Toy, Button] = {}
## The last refusal, which stays on show for a moment.
var _refusal: String
var _uses_gamepad: bool = false
var _uses_keys: bool = false

@onready var _arranger: Arranger = owner
@onready var _refusal_time: Timer = $RefusalTime


func _ready() -> void:
	for toy: Toy in Toy.owned(_arranger.shop):
		_add_button(toy)
	_arranger.changed.connect(_show)
	_arranger.refused.connect(_on_refused)
	_arranger.placed.connect(_on_refused.bind(""))
	_refusal_time.timeout.connect(_on_refused.bind(""))
	(%Undo as Button).pressed.connect(_arranger.undo)
	(%Toggle as Button).pressed.connect(_arranger.toggle)
	(%Done as Button).pressed.connect(_arranger.close)


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		note_input(event)


## Words the help for the device that `event` came from.
func note_input(event: InputEvent) -> void:
	_uses_gamepad = KeyBindings.is_gamepad(event)
	_uses_keys = event is InputEventKey
	_show()


func _add_button(toy: Toy) -> void:
	var button: Button = Button.new()
	button.custom_minimum_size = BUTTON_SIZE
	button.focus_mode = FOCUS_ACCESSIBILITY
	Hud.set_title(button, toy.title)
	var picture: ItemPicture = ItemPicture.new()
	picture.mouse_filter = MOUSE_FILTER_IGNORE
	picture.show_item(toy, 0)
	button.add_child(picture)
	picture.set_anchors_and_offsets_preset(PRESET_FULL_RECT, PRESET_MODE_MINSIZE, 3)
	button.button_down.connect(
		func() -> void: (%Pointer as ArrangerPointer).carry(toy, get_global_mouse_position())
	)
	%Toys.add_child(button)
	_buttons[toy] = button


func _on_refused(problem: String) -> void:
	_refusal = problem
	if problem:
		_refusal_time.start()
	_show()


func _show() -> void:
	var toy: Toy = _arranger.selected
	for each: Toy in _buttons:
		_buttons[each].theme_type_variation = &"StrongButton" if each == toy else &""
		var picture: Control = _buttons[each].get_child(0)
		picture.modulate = Color.WHITE if each in _arranger.layout else Color(0.8, 0.8, 0.8, 0.6)
	var slots: int = int(_arranger.stage.court.effective_config.toy_slots)
	(%Slots as Label).text = Words.out_of(_arranger.layout.size(), slots)
	(%Undo as Button).disabled = not _arranger.can_undo()
	var is_placed: bool = toy in _arranger.layout
	(%Toggle as Button).text = Words.of("Put away") if is_placed else Words.of("Put out")
	var problem: String = _arranger.held_problem if _arranger.held else _refusal
	var about: Label = %About
	about.theme_type_variation = &"Refusal" if problem else &"SmallStrong"
	about.text = (
		Words.of(PROBLEMS[problem])
		if problem in PROBLEMS
		else Words.titled(toy.title, Words.of(toy.description))
	)
	(%Help as Label).text = _help()


func _help() -> String:
	if _uses_gamepad:
		return (
			Words
			. of(
				"LB, RB: choose. Left stick: move. Right stick: turn. A: put out or away. Y: undo. B: done"
			)
		)
	if _uses_keys:
		return Words.of(
			"Tab: choose. Arrows: move. Q, E: turn. Enter: put out or away. Z: undo. Esc: done"
		)
	if not _arranger.selected.arm:
		return Words.of("Drag a toy to move it")
	return Words.of("Drag a toy to move it. Drag its handle, or use the wheel, to turn it")
