extends Node
## Rollback for two. It keeps a snapshot of the last tick for which both inputs are known, and each
## frame goes back to it and plays on, guessing that the other player holds the same key.

## It waits rather than guess further than this.
const MAX_GUESSED_TICKS: int = 20

## Both inputs are known for this many ticks, after which the game had `checksum`.
var agreed: int = 0
var checksum: int = 0
var wrong_guesses: int = 0

var _court: Court
var _own_side: int
var _own: PackedInt32Array = []
var _other: PackedInt32Array = []
## How many of our inputs the other copy has.
var _delivered: int = 0
var _snapshot: PackedByteArray


func start(court: Court, own_side: int) -> void:
	_court = court
	_own_side = own_side
	_snapshot = court.snapshot()


## Plays one more tick, unless that would pass `last_tick`. `axis` is -1, 0 or 1.
func step(axis: int, last_tick: int) -> void:
	if _own.size() < mini(_other.size() + MAX_GUESSED_TICKS, last_tick):
		_own.append(axis)
	_court.restore(_snapshot)
	while agreed < mini(_own.size(), _other.size()):
		_play(_own[agreed], _other[agreed])
		agreed += 1
	_snapshot = _court.snapshot()
	checksum = _court.checksum()
	for tick: int in range(agreed, _own.size()):
		_play(_own[tick], _guess())


## It repeats every input not yet delivered, so any packet may be lost.
func write_packet() -> Array:
	return [_other.size(), _delivered, _own.slice(_delivered)]


func read_packet(delivered: int, first_tick: int, inputs: PackedInt32Array) -> void:
	_delivered = maxi(_delivered, delivered)
	var guess: int = _guess()
	for axis: int in inputs.slice(_other.size() - first_tick):
		wrong_guesses += int(axis != guess and _other.size() < _own.size())
		_other.append(axis)


func _guess() -> int:
	return _other[-1] if _other else 0


func _play(own_axis: int, other_axis: int) -> void:
	_court.get_paddle(_own_side).steer(own_axis)
	_court.get_paddle(1 - _own_side).steer(other_axis)
	_court.advance(1)
