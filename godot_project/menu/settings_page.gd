extends VBoxContainer
## Sliders and switches for the Settings.

const FRAME_CAPS: Array[int] = [30, 60, 120, 144, Settings.MATCH_SCREEN]
const SWITCHES: Dictionary[StringName, String] = {
	&"mute_when_unfocused": "Mute when I look away",
	&"auto_play_when_away": "Auto-play when I look away",
	&"reduced_motion": "Reduced motion",
	&"companion_on_top": "Keep the small window on top",
}

@onready var _settings: Settings = (owner as Menu).settings
@onready var _volume: SettingSlider = %Volume
@onready var _scale: SettingSlider = %InterfaceScale
@onready var _frame_cap: SettingSlider = %FrameCap


func _ready() -> void:
	_volume.show_value(_settings.volume, Vector2(0.0, 1.0), 0.1)
	_volume.chosen.connect(_set_volume)
	_scale.show_value(_settings.interface_scale, Vector2(0.8, 2.0), 0.1)
	_scale.chosen.connect(func(value: float) -> void: _settings.change(&"interface_scale", value))
	_frame_cap.describe = _describe_cap
	_frame_cap.show_value(
		FRAME_CAPS.find(_settings.frame_cap), Vector2(0, FRAME_CAPS.size() - 1), 1
	)
	_frame_cap.chosen.connect(
		func(index: float) -> void: _settings.change(&"frame_cap", FRAME_CAPS[int(index)])
	)
	for setting: StringName in SWITCHES:
		var switch: CheckButton = CheckButton.new()
		switch.name = setting
		switch.text = SWITCHES[setting]
		switch.button_pressed = _settings.get(setting)
		switch.toggled.connect(func(is_on: bool) -> void: _settings.change(setting, is_on))
		add_child(switch)


func _set_volume(volume: float) -> void:
	_settings.change(&"volume", volume)
	(owner as Menu).sounds.play(&"hit")


func _describe_cap(index: float) -> String:
	var cap: int = FRAME_CAPS[int(index)]
	return "Screen" if cap == Settings.MATCH_SCREEN else "%d FPS" % cap
