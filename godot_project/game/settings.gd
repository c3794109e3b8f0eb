class_name Settings
extends Node
## The player's preferences, stored apart from the save. Each public variable is one setting.

signal changed
## `message` is empty when a write succeeds after a failure.
signal problem_found(message: String)

const PATH: String = "user://settings.json"
## Read when there is no file at PATH, and never changed.
const OLD_PATH: String = "user://settings.cfg"
const VERSION: int = 1
const MATCH_SCREEN: int = 0
## Translated.
const SWITCHES: Dictionary[StringName, String] = {
	&"mute_when_unfocused": "Mute when I look away",
	&"silent": "No sound at all, so the computer can sleep (restarts the game)",
	&"auto_play_when_away": "Auto-play when I look away",
	&"follows_pointer": "My paddle follows the pointer",
	&"reduced_motion": "Reduced motion",
	&"fullscreen": "Full screen",
	&"companion_is_strip": "A ribbon with no sky",
	&"companion_fades": "Fade under the pointer",
	&"companion_on_top": "Keep on top",
}

var volume: float = 0.6
var mute_when_unfocused: bool = true
## Run with no audio stream at all.
var silent: bool = false
var auto_play_when_away: bool = true
var follows_pointer: bool = true
var frame_cap: int = MATCH_SCREEN
var interface_scale: float = 1.0
var reduced_motion: bool = false
## Whether the shop shows a table for each item.
var shows_numbers: bool = false
var language: String = Language.SYSTEM
var companion: bool = false
## Whether the companion is the ribbon.
var companion_is_strip: bool = true
var companion_on_top: bool = true
var companion_opacity: float = 1.0
var companion_fades: bool = false
var maximized: bool = false
var fullscreen: bool = false
var window_rect: Rect2i
var companion_rect: Rect2i
var ribbon_rect: Rect2i
## Where a released version's strip was. The first ribbon takes its screen and its edge.
var strip_rect: Rect2i
## The screen that each rectangle above was on, as `Screen.to_data`, keyed by the setting's name.
var screens: Dictionary = {}
## Keycodes by action, for those that the player has changed.
var keys: Dictionary = {}
var has_steered: bool = false
var has_toggled: bool = false
var hints_seen: Array = []

var _file: CourtSettingsFile = CourtSettingsFile.new()
## Every field of the file, so that a newer version's settings are written back unchanged.
var _fields: Dictionary = {}
var _is_writable: bool = true
var _is_unsaved: bool = false
var _has_failed: bool = false

## Dragging a slider or the window makes one write, not hundreds.
@onready var _write_delay: Timer = $WriteDelay


func _ready() -> void:
	_write_delay.timeout.connect(_write)
	_file.path = PATH
	if FileAccess.file_exists(PATH) or not FileAccess.file_exists(OLD_PATH):
		_fields = _file.read()
	else:
		_fields = _file.read_config_file(OLD_PATH)
		_queue_write()
	for setting: String in _names():
		_load_value(setting, _fields.get(setting))
	if _file.problem:
		problem_found.emit.call_deferred(_file.problem)


func _exit_tree() -> void:
	if _is_unsaved:
		_write()


## Empty unless `value` is a list of four numbers.
static func rect_from(value: Variant) -> Rect2i:
	var list: Array = value if value is Array else []
	if list.size() != 4 or not list.all(is_number):
		return Rect2i()
	return Rect2i(list[0], list[1], list[2], list[3])


static func list_from(rect: Rect2i) -> Array:
	return [rect.position.x, rect.position.y, rect.size.x, rect.size.y]


## Also rejects numbers large enough to overflow a Rect2i.
static func is_number(value: Variant) -> bool:
	return (value is int or value is float) and abs(value) < 1 << 29


func change(setting: StringName, value: Variant) -> void:
	store(setting, value)
	changed.emit()


## Like `change`, but emits nothing: for a value that is already in effect.
func store(setting: StringName, value: Variant) -> void:
	if get(setting) != value:
		set(setting, value)
		_queue_write()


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


## A value of the wrong type leaves the default.
func _load_value(setting: String, value: Variant) -> void:
	var default: Variant = get(setting)
	if default is Rect2i:
		set(setting, rect_from(value))
	elif is_number(value) if is_number(default) else typeof(value) == typeof(default):
		set(setting, value)


func _queue_write() -> void:
	_is_unsaved = true
	_write_delay.start()


func _write() -> void:
	if not _is_writable:
		return
	_fields.get_or_add("version", VERSION)
	for setting: String in _names():
		var value: Variant = get(setting)
		_fields[setting] = list_from(value) if value is Rect2i else value
	_is_unsaved = not _file.write(_fields)
	if _is_unsaved or _has_failed:
		problem_found.emit(_file.problem)
	_has_failed = _is_unsaved
