extends MenuPage
## Sliders and switches for the Settings. They update when a setting changes elsewhere.

signal volume_changed

const SWITCH: PackedScene = preload("res://menu/setting_switch.tscn")
const FRAME_CAPS: Array[int] = [30, 60, 120, 144, Settings.MATCH_SCREEN]
const NEEDS_TRANSPARENCY: Array[StringName] = [&"companion_is_strip", &"companion_fades"]

## With none, every setting is shown.
@export var window: DesktopWindow

var _switches: Dictionary[StringName, CheckButton] = {}
var _languages: Dictionary[String, Button] = {}

@onready var _volume: SettingSlider = %Volume
@onready var _scale: SettingSlider = %InterfaceScale
@onready var _frame_cap: SettingSlider = %FrameCap
@onready var _opacity: SettingSlider = %Opacity


func _ready() -> void:
	_volume.chosen.connect(_set_volume)
	_scale.chosen.connect(_change.bind(&"interface_scale"))
	_opacity.chosen.connect(_change.bind(&"companion_opacity"))
	_frame_cap.describe = _describe_cap
	_frame_cap.chosen.connect(
		func(index: float) -> void: _change(FRAME_CAPS[int(index)], &"frame_cap")
	)
	settings.changed.connect(refresh, CONNECT_DEFERRED)


func _update() -> void:
	_volume.show_value(settings.volume, Vector2(0.0, 1.0), 0.1)
	_scale.show_value(settings.interface_scale, Vector2(0.8, 2.0), 0.1)
	_opacity.show_value(settings.companion_opacity, Vector2(SeeThrough.MIN_OPACITY, 1.0), 0.05)
	var cap: int = FRAME_CAPS.find(settings.frame_cap)
	_frame_cap.show_value(cap, Vector2(0, FRAME_CAPS.size() - 1), 1)
	_opacity.visible = window == null or window.has_transparency
	(%NoTransparency as Label).visible = not _opacity.visible
	for setting: StringName in _switches:
		_switches[setting].set_pressed_no_signal(settings.get(setting))
		_switches[setting].visible = _opacity.visible or setting not in NEEDS_TRANSPARENCY
	for code: String in _languages:
		var is_chosen: bool = code == settings.language
		_languages[code].theme_type_variation = &"StrongButton" if is_chosen else &""
		_languages[code].set_pressed_no_signal(is_chosen)
	(%Translated as Label).visible = TranslationServer.get_locale() != Language.ENGLISH


func _build() -> void:
	for setting: StringName in Settings.SWITCHES:
		var switch: CheckButton = SWITCH.instantiate()
		switch.name = setting
		switch.text = Settings.SWITCHES[setting]
		switch.toggled.connect(_change.bind(setting))
		(%CompanionSwitches if setting.begins_with("companion") else %Switches).add_child(switch)
		_switches[setting] = switch
	_add_languages()


func _add_languages() -> void:
	Language.load_chinese_font()
	for code: String in [Language.SYSTEM] + Language.NAMES.keys():
		var button: Button = Button.new()
		button.name = code if code else "system"
		button.text = Language.NAMES[code] if code else Words.translatable("As the system")
		button.toggle_mode = true
		button.pressed.connect(_change.bind(code, &"language"))
		%Languages.add_child(button)
		_languages[code] = button


func _change(value: Variant, setting: StringName) -> void:
	settings.change(setting, value)


func _set_volume(volume: float) -> void:
	_change(volume, &"volume")
	volume_changed.emit()


func _describe_cap(index: float) -> String:
	var cap: int = FRAME_CAPS[int(index)]
	return (
		Words.of("Screen")
		if cap == Settings.MATCH_SCREEN
		else Words.of("{count} FPS", {"count": cap})
	)
