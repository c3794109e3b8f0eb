extends Node
## Runs the game with no audio stream, as even a silent one can keep a computer awake. The engine
## opens its stream before any script runs and never closes it, so that takes a restart.

const NO_AUDIO: String = "Dummy"
## Marks a run that this script restarted.
const SILENT_FLAG: String = "--silent"
## Passes the offline reward to the restarted game, as there was no time to show it.
const WELCOME_FLAG: String = "--welcome="

@export var settings: Settings
@export var save_manager: SaveManager
@export var hud: Hud
@export var attention: Attention

var _earned: int = 0

@onready var _was_silent: bool = settings.silent


func _ready() -> void:
	settings.changed.connect(_on_settings_changed)
	save_manager.welcome_back.connect(_on_welcome_back)
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with(WELCOME_FLAG):
			# Deferred, to replace the welcome for the second that the restart took.
			hud.notices.show_welcome.call_deferred(argument.trim_prefix(WELCOME_FLAG).to_int())
	_on_launched.call_deferred()


## Does not restart while a problem is shown, as the message would be lost.
func _on_launched() -> void:
	if not hud.problem.visible:
		_follow_settings()
	save_manager.welcome_back.disconnect(_on_welcome_back)
	_earned = 0


func _on_welcome_back(soul_earned: int, _seconds_away: int) -> void:
	_earned = soul_earned


func _on_settings_changed() -> void:
	if settings.silent != _was_silent:
		_was_silent = settings.silent
		_follow_settings()


func _follow_settings() -> void:
	# A restart in a conflict would load the other game before the player has chosen.
	if save_manager.is_second_copy or save_manager.has_conflict or Engine.is_embedded_in_editor():
		return
	if settings.silent and AudioServer.get_driver_name() != NO_AUDIO:
		_restart(["--audio-driver", NO_AUDIO, "--", SILENT_FLAG])
	elif not settings.silent and SILENT_FLAG in OS.get_cmdline_user_args():
		_restart(["--"])


func _restart(flags: PackedStringArray) -> void:
	var arguments: PackedStringArray = OS.get_cmdline_args()
	if OS.has_feature("editor"):
		arguments = ["--path", ProjectSettings.globalize_path("res://")]
	# `OS.get_cmdline_args` leaves out the engine's own flags, so pass them again.
	arguments.append_array(["--language", Language.launch_locale])
	arguments.append_array(["--max-fps", str(attention.launch_cap)])
	arguments.append_array(flags)
	if _earned > 0:
		arguments.append(WELCOME_FLAG + str(_earned))
	OS.set_restart_on_exit(true, arguments)
	get_tree().quit()
