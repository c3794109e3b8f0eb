class_name Sounds
extends Node
## What the court sounds like. A streak climbs a scale, and a miss falls off it.

signal played(sound: StringName, pitch: float)

## Two pentatonic octaves, so that hits that overlap never clash.
const SCALE: PackedInt32Array = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24]
const VOLLEYS_PER_STEP: float = 3.0
const MIXER_PASS_MSEC: int = 200

@export var court: Court
@export var settings: Settings
@export var attention: Attention

var _players: Dictionary[StringName, AudioStreamPlayer] = {}
var _last_played_frame: Dictionary[StringName, int] = {}
var _silent_at_msec: int = 0


func _ready() -> void:
	_add(&"hit", Chime.make([0], 0.0, 0.22))
	_add(&"miss", Chime.make([-3, -8], 0.16, 0.4))
	_add(&"record", Chime.make([12, 16, 19, 24], 0.08, 0.45))
	_add(&"purchase", Chime.make([7, 12], 0.07, 0.3))
	court.paddle_hit.connect(_on_hit.unbind(2))
	court.ball_missed.connect(play.bind(&"miss", 1.0).unbind(1))


## The mixer frees a stopped sound on its next pass. Quitting before that logs a leak.
func _exit_tree() -> void:
	for player: AudioStreamPlayer in _players.values():
		player.stop()
	if Time.get_ticks_msec() < _silent_at_msec:
		OS.delay_msec(MIXER_PASS_MSEC)


func play(sound: StringName, pitch: float = 1.0) -> void:
	var is_away: bool = attention.state != Attention.State.FOCUSED
	if court.catching_up or settings.volume <= 0.0 or (is_away and settings.mute_when_unfocused):
		return
	# A second copy in the same frame is only louder, and each holds a playback in the mixer.
	if _last_played_frame.get(sound) == Engine.get_process_frames():
		return
	_last_played_frame[sound] = Engine.get_process_frames()
	var player: AudioStreamPlayer = _players[sound]
	# Squared, so that the slider's middle sounds like the middle.
	player.volume_linear = pow(minf(settings.volume, 1.0), 2.0)
	player.pitch_scale = pitch
	player.play()
	var ends_at: int = Time.get_ticks_msec() + ceili(1000.0 * player.stream.get_length())
	_silent_at_msec = maxi(_silent_at_msec, ends_at + MIXER_PASS_MSEC)
	played.emit(sound, pitch)


func _on_hit() -> void:
	var step: int = clampi(int((court.volley_count - 1) / VOLLEYS_PER_STEP), 0, SCALE.size() - 1)
	play(&"hit", Chime.pitch(SCALE[step]))


func _add(sound: StringName, stream: AudioStream) -> void:
	var player: AudioStreamPlayer = AudioStreamPlayer.new()
	player.stream = stream
	player.max_polyphony = 3
	add_child(player)
	_players[sound] = player
