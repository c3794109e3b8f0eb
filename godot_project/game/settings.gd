class_name Settings
extends Node
## The player's preferences. They stay on this machine, apart from the save.

signal changed
signal problem_found(message: String)

const PATH: String = "user://settings.cfg"
const SECTION: String = "settings"
const MATCH_SCREEN: int = 0

var volume: float = 0.6
var mute_when_unfocused: bool = true
var auto_play_when_away: bool = true
var frame_cap: int = MATCH_SCREEN
var interface_scale: float = 1.0
var reduced_motion: bool = false
var companion: bool = false
var companion_on_top: bool = true
var maximized: bool = false
var window_rect: Rect2i
var companion_rect: Rect2i
## Keycodes by action, once the player has changed any.
var keys: Dictionary = {}
var has_steered: bool = false
var has_toggled: bool = false

var _is_writable: bool = true
var _is_unsaved: bool = false

## Dragging a slider or the window makes one write, not hundreds.
@onready var _write_delay: Timer = $WriteDelay


func _ready() -> void:
	_write_delay.timeout.connect(_write)
	if FileAccess.file_exists(PATH):
		_read()


func _exit_tree() -> void:
	if _is_unsaved:
		_write()


func change(setting: StringName, value: Variant) -> void:
	store(setting, value)
	changed.emit()


## Like `change`, but emits nothing: for a value that is already in effect.
func store(setting: StringName, value: Variant) -> void:
	if get(setting) != value:
		set(setting, value)
		_is_unsaved = true
		_write_delay.start()


## For a second copy of the game, which must not write over the first one's settings.
func stop_writing() -> void:
	_is_writable = false


func _names() -> PackedStringArray:
	var names: PackedStringArray = []
	for property: Dictionary in (get_script() as Script).get_script_property_list():
		var title: String = property["name"]
		if property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE and not title.begins_with("_"):
			names.append(title)
	return names


func _read() -> void:
	var file: ConfigFile = ConfigFile.new()
	if file.load(PATH) != OK:
		DirAccess.copy_absolute(PATH, PATH + ".damaged")
		(
			problem_found
			. emit
			. call_deferred(
				"Your settings could not be read, and were reset. The file is kept as settings.cfg.damaged."
			)
		)
		return
	for setting: String in _names():
		var value: Variant = file.get_value(SECTION, setting, get(setting))
		if typeof(value) == typeof(get(setting)) or (value is int and get(setting) is float):
			set(setting, value)


func _write() -> void:
	_is_unsaved = false
	if not _is_writable:
		return
	var file: ConfigFile = ConfigFile.new()
	for setting: String in _names():
		file.set_value(SECTION, setting, get(setting))
	var error: Error = file.save(PATH + ".tmp")
	if error == OK:
		error = DirAccess.rename_absolute(PATH + ".tmp", PATH)
	if error != OK:
		problem_found.emit("Could not save your settings: %s." % error_string(error))
