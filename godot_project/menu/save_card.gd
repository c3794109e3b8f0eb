class_name SaveCard
extends MenuCard
## One saved game on the Save page: what it is, its date and balance, and a button to play it.

signal chosen

## As `SaveManager.get_copies` gives it. Empty for a file that cannot be read.
var save: Dictionary

@onready var button: Button = %Choose


func _ready() -> void:
	button.pressed.connect(chosen.emit)


func describe(title: String, shown: Dictionary, action: String) -> void:
	save = shown
	(%Title as Label).text = title
	(%Facts as Label).text = _facts() if save else Words.of("It cannot be read yet.")
	button.text = action
	button.disabled = save.is_empty()
	button.accessibility_name = Words.titled(title, (%Facts as Label).text)


func _facts() -> String:
	var balance: String = Words.of("{amount} friendship", {"amount": Numbers.whole(save.balance)})
	if save.time == 0:
		return balance
	return "%s, %s\n%s" % [Dates.day(save.time), Dates.clock(save.time), balance]
