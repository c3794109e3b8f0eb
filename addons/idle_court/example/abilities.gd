extends Node2D
## Seven courts, each with its own .tres from the abilities folder. The abilities need no script:
## this one only chooses the court on show, and follows its signals.

## One for each court, in order.
@export var captions: PackedStringArray

var _court: Court

@onready var _courts: Array[Node] = $Courts.get_children()
@onready var _tabs: TabBar = $Tabs


func _ready() -> void:
	for court: Court in _courts:
		_tabs.add_tab(court.name)
		court.running_abilities_changed.connect(_show_running)
	_tabs.tab_changed.connect(_choose)
	_choose(0)


func _process(_delta: float) -> void:
	var numbers: Array = [_court.volley_count, _court.rally_friendship, _court.get_balls()[0].chain]
	($Score as Label).text = "Volleys %d    Friendship in this rally %.1f    Chain %d" % numbers


func _unhandled_input(event: InputEvent) -> void:
	for step: int in [-1, 1]:
		if event.is_action_pressed(&"ui_left" if step < 0 else &"ui_right"):
			_tabs.current_tab = posmod(_tabs.current_tab + step, _courts.size())


func _choose(index: int) -> void:
	_court = _courts[index]
	for court: Court in _courts:
		court.visible = court == _court
		court.process_mode = PROCESS_MODE_INHERIT if court.visible else PROCESS_MODE_DISABLED
	($Caption as Label).text = captions[index]
	_show_running()


func _show_running() -> void:
	var names: PackedStringArray = []
	for running: Dictionary in _court.get_running_abilities():
		var ability: CourtAbility = running.ability
		names.append(ability.resource_name)
	($Running as Label).text = ", ".join(names)
