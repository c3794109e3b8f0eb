class_name Sounds
extends Node
## The game's sound effects. Hits play a tune that changes at each mark.

signal played(sound: StringName, pitch: float)

## Two pentatonic octaves, so that hits that overlap never clash.
const SCALE: PackedInt32Array = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21]
## Indices into SCALE that successive hits loop through: one tune before the first mark, then one
## for each mark. After the last, the final RECURRING_TUNES repeat.
const TUNES: Array[Array] = [
	[0, 0, 0, 1, 1, 1, 2, 2, 2],
	[3, 2, 3, 4, 3],
	[4, 3, 4, 5, 4, 2],
	[5, 4, 5, 6, 5, 3, 4],
	[6, 5, 3, 5, 6, 7, 5, 4, 5, 3, 4],
	[7, 5, 6, 4, 5, 7, 8, 7, 6, 5, 3, 5, 6],
	[8, 7, 5, 7, 6, 4, 6, 5, 3, 5, 7, 8, 9, 7],
	[5, 8, 7, 9, 8, 5, 6, 8, 7, 4, 5, 7, 6, 3, 5, 7],
]
const RECURRING_TUNES: int = 3
## From this mark on a hit is softer and rings longer, as hits come four to a second by then.
const HIGH_MARK: int = 3
## The transposition of each mark's chime in semitones, chosen to keep its notes in SCALE.
const MARK_KEYS: PackedInt32Array = [-5, 0, 2, 7, 9, 12]
## The sound of a rally ending after the first mark, the second and so on.
const FALLS: Array[StringName] = [&"low_fall", &"low_fall", &"fall", &"fall", &"high_fall"]
## The arguments of `Chime.make` for each sound.
const CHIMES: Dictionary[StringName, Array] = {
	&"hit": [[0], 0.0, 0.22],
	&"high_hit": [[0, -12], 0.0, 0.34, 0.4],
	&"miss": [[-3, -8], 0.16, 0.4],
	&"record": [[12, 16, 19, 24], 0.08, 0.45],
	&"hello": [[0, 7], 0.07, 0.2, 0.7],
	&"purchase": [[7, 12], 0.07, 0.3],
	&"mark": [[-5, 0, 7, 12], 0.09, 0.6, 0.6],
	&"prize": [[19], 0.0, 0.25, 0.3],
	&"target": [[16, 19, 24], 0.045, 0.25, 0.6],
	&"place": [[-5, 2], 0.05, 0.16, 0.7],
	&"refusal": [[-11, -12], 0.09, 0.14, 0.8],
	&"knock": [[-7, -7, 5], 0.12, 0.14, 0.7],
	&"wish": [[7, 12, 16, 21, 24], 0.09, 0.5, 0.6],
	&"ending": [[0, 4, 7, 12, 9, 7, 4, 7, 2, 4, 0], 0.42, 0.9, 0.6],
	&"level": [[4, 7, 9, 7, 12], 0.13, 0.35, 0.7, 0.8],
	&"low_fall": [[4, 0, -5], 0.08, 0.3, 0.45],
	&"fall": [[12, 9, 7, 4, 0, -5], 0.08, 0.3, 0.5],
	&"high_fall": [[21, 19, 16, 12, 9, 7, 4, 0, -3, -8, -12], 0.08, 0.3, 0.6],
}
## Toys and tricks sound often, so they are soft.
const SOFT: float = 0.3
const MIXER_PASS_MSEC: int = 200

@export var court: Court
@export var settings: Settings
@export var attention: Attention

## False during a replay, to mute the live court.
var is_court_heard: bool = true

## CHIMES, and the sounds of the toys and tricks that have played, by their resources' paths.
var _chimes: Dictionary[StringName, Array] = CHIMES.duplicate()
var _players: Dictionary[StringName, AudioStreamPlayer] = {}
var _last_played_frame: Dictionary[StringName, int] = {}
var _silent_at_msec: int = 0


func _ready() -> void:
	court.mark_reached.connect(_on_mark_reached)
	court.target_hit.connect(_on_target_hit)
	court.rally_ended.connect(_on_rally_ended)
	court.paddle_hit.connect(_on_hit.unbind(2))
	court.ball_missed.connect(_play_for_court.bind(&"miss", 1.0).unbind(1))
	# Made after the first frames, so that the first purchase need not wait for it.
	get_tree().create_timer(0.1).timeout.connect(prepare.bind(&"purchase"))


## The mixer frees a stopped sound on its next pass. Quitting before that logs a leak.
func _exit_tree() -> void:
	for player: AudioStreamPlayer in _players.values():
		player.stop()
	if Time.get_ticks_msec() < _silent_at_msec:
		OS.delay_msec(MIXER_PASS_MSEC)


func play(sound: StringName, pitch: float = 1.0) -> void:
	var is_unfocused: bool = not attention.is_focused()
	if (
		court.catching_up
		or settings.volume <= 0.0
		or (is_unfocused and settings.mute_when_unfocused)
	):
		return
	# A second copy in the same frame is only louder, and each holds a playback in the mixer.
	if _last_played_frame.get(sound) == Engine.get_process_frames():
		return
	_last_played_frame[sound] = Engine.get_process_frames()
	var player: AudioStreamPlayer = prepare(sound)
	# Squared, so that the slider's middle sounds like the middle.
	player.volume_linear = pow(minf(settings.volume, 1.0), 2.0)
	player.pitch_scale = pitch
	player.play()
	var ends_at: int = Time.get_ticks_msec() + ceili(1000.0 * player.stream.get_length())
	_silent_at_msec = maxi(_silent_at_msec, ends_at + MIXER_PASS_MSEC)
	played.emit(sound, pitch)


## `count` includes this hit.
func play_hit(count: int) -> void:
	var marks: int = Court.get_marks_at(count)
	var first_recurring: int = TUNES.size() - RECURRING_TUNES
	var tune: Array = TUNES[mini(marks, wrapi(marks, first_recurring, TUNES.size()))]
	play_note(&"hit" if marks < HIGH_MARK else &"high_hit", tune[posmod(count - 1, tune.size())])


## `toy` is null for a venue's target. Each link of a chain is a step higher.
func play_target(toy: Toy, is_for_hand: bool, link: int) -> void:
	var sound: StringName = &"target" if is_for_hand else &"prize"
	if toy and toy.notes:
		sound = toy.resource_path
		_chimes[sound] = [toy.notes, 0.04, toy.ring_seconds, SOFT]
	play_note(sound, clampi(link - 1, 0, SCALE.size() - 1))


func play_trick(trick: Trick) -> void:
	if trick.notes:
		_chimes[trick.resource_path] = [trick.notes, 0.06, 0.22, SOFT]
		_play_for_court(trick.resource_path)


## `step` is an index into SCALE, and wraps around.
func play_note(sound: StringName, step: int) -> void:
	play(sound, Chime.pitch(SCALE[step % SCALE.size()]))


## Sounds are synthesized on first use, which keeps the launch short. Call this to do so sooner.
func prepare(sound: StringName) -> AudioStreamPlayer:
	if sound not in _players:
		var player: AudioStreamPlayer = AudioStreamPlayer.new()
		player.stream = Chime.make.callv(_chimes[sound])
		player.max_polyphony = 3
		add_child(player)
		_players[sound] = player
	return _players[sound]


func _play_for_court(sound: StringName, pitch: float = 1.0) -> void:
	if is_court_heard:
		play(sound, pitch)


func _on_hit() -> void:
	if is_court_heard:
		play_hit(court.volley_count)


func _on_mark_reached(marks: int) -> void:
	_play_for_court(&"mark", Chime.pitch(MARK_KEYS[mini(marks, MARK_KEYS.size()) - 1]))


func _on_target_hit(target: CourtTarget, ball: Ball) -> void:
	if is_court_heard:
		play_target(target.toy as Toy, target.for_hand, ball.chain)


func _on_rally_ended(volleys: int) -> void:
	for marks: int in range(FALLS.size(), 0, -1):
		if volleys >= Court.get_mark(marks):
			_play_for_court(FALLS[marks - 1])
			return
