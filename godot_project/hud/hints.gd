class_name Hints
extends Label
## Teaches the Lessons one at a time, each when it first matters. It words them for the keyboard or
## the gamepad, whichever was used last.

## The lesson about moving the companion. It is the only one that the companion shows.
const MOVING: String = "moving"
## The lesson that each of these settings ends.
const TRIED: Dictionary[StringName, String] = {&"has_steered": "steer", &"has_toggled": "auto"}
const READING_SECONDS: float = 9.0
const QUIET_SECONDS: float = 4.0

## The lesson on show, or empty.
var lesson: String
## True while a new game's first serve waits for the player.
var awaits_start: bool = false:
	set(value):
		awaits_start = value
		_teach_next()
## Lessons wait meanwhile, as the menu may cover them.
var is_menu_open: bool = false

## Until the lesson ends, or the next may begin.
var _seconds_left: float = 0.0
var _is_companion: bool = false

@onready var _hud: Hud = owner
@onready var _settings: Settings = _hud.settings
@onready var _lessons: Lessons = Lessons.new(_hud)
@onready var _spotlight: Spotlight = %Spotlight
## Polls for a lesson that is due.
@onready var _time: Timer = %HintTime


func _ready() -> void:
	_time.timeout.connect(_on_poll)
	_settings.changed.connect(_show, CONNECT_DEFERRED)
	_hud.stage.court.ball_state_changed.connect(_on_ball_state_changed)
	_time.start()


func _input(event: InputEvent) -> void:
	var is_gamepad: bool = KeyBindings.is_gamepad(event)
	if event.is_pressed() and _hud.is_focused and is_gamepad != _lessons.uses_gamepad:
		_lessons.uses_gamepad = is_gamepad
		_show()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"paddle_up") or event.is_action_pressed(&"paddle_down"):
		mark_tried(&"has_steered")
	elif event.is_action_pressed(&"toggle_auto_play"):
		mark_tried(&"has_toggled")


## `setting` is a key of TRIED.
func mark_tried(setting: StringName) -> void:
	_settings.store(setting, true)
	if lesson == TRIED[setting]:
		_end_lesson()


func mark_seen(done: String) -> void:
	if done not in _settings.hints_seen:
		_settings.store(&"hints_seen", _settings.hints_seen + [done])
	if done == lesson:
		_end_lesson()


## Lessons wait while nobody is there to read them.
func update_focus() -> void:
	_time.paused = not _hud.is_focused and not (_is_companion and not _is_seen(MOVING))


func update_shape() -> void:
	if _is_companion != (_hud.shape != DesktopWindow.Shape.NORMAL):
		_is_companion = not _is_companion
		if _is_companion:
			mark_seen("companion")
		lesson = ""
		_teach_next()


func _is_seen(each: String) -> bool:
	var setting: Variant = TRIED.find_key(each)
	return each in _settings.hints_seen or (setting != null and _settings.get(setting))


func _on_ball_state_changed(_ball: Ball, state: int) -> void:
	if state == Ball.OUT_HELD:
		mark_seen("grab")


func _on_poll() -> void:
	if awaits_start or is_menu_open or get_tree().paused or not _hud.notices.visible:
		return
	_seconds_left -= _time.wait_time
	if _seconds_left <= 0.0:
		if lesson:
			mark_seen(lesson)
		else:
			_teach_next()


func _teach_next() -> void:
	if lesson.is_empty():
		lesson = _find_next()
		_seconds_left = READING_SECONDS if lesson else 0.0
	_show()


func _find_next() -> String:
	if _is_companion:
		var is_asking: bool = _hud.handle and _hud.handle.is_asking()
		return "" if is_asking or _is_seen(MOVING) else MOVING
	for each: String in Lessons.ORDER:
		if not _is_seen(each) and _lessons.is_due(each):
			return each
	return ""


func _end_lesson() -> void:
	lesson = ""
	_seconds_left = QUIET_SECONDS
	_show()


func _show() -> void:
	var lines: PackedStringArray = []
	if lesson:
		lines.append(_lessons.get_text(lesson))
		_spotlight.follow(_lessons.find_subject.bind(lesson))
	else:
		_spotlight.stop()
	if awaits_start:
		lines.append(Words.of("Press a key or click to begin"))
	update_focus()
	if text != "\n".join(lines):
		text = "\n".join(lines)
		visible = not lines.is_empty()
		(get_parent() as NoteStack).refit()
