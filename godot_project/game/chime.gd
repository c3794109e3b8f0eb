class_name Chime
extends RefCounted
## Makes short wooden tones, so the game ships no recordings.

const RATE: int = 22050
const MIDDLE_C: float = 261.63
const LOUDNESS: float = 0.3
## A struck bar's first overtone is two octaves up, and dies sooner than its note.
const OVERTONE: float = 4.0
const ATTACK_SECONDS: float = 0.004


## Strikes each note, in semitones from middle C, `gap` seconds after the one before.
## The first comes after `delay` seconds.
static func make(
	notes: PackedInt32Array,
	gap: float,
	ring_seconds: float,
	volume: float = 1.0,
	delay: float = 0.0
) -> AudioStreamWAV:
	var silence: int = int(delay * RATE)
	var ring: int = int(ring_seconds * RATE)
	var samples: PackedFloat32Array = []
	samples.resize(silence + int(gap * RATE) * (notes.size() - 1) + ring)
	for index: int in notes.size():
		var start: int = silence + int(gap * RATE) * index
		var turn: float = TAU * MIDDLE_C * pitch(notes[index]) / RATE
		for sample: int in ring:
			var fade: float = pow(1.0 - float(sample) / ring, 3.0)
			var wave: float = sin(turn * sample) + 0.3 * fade * fade * sin(OVERTONE * turn * sample)
			samples[start + sample] += wave * fade * minf(sample / (ATTACK_SECONDS * RATE), 1.0)
	var bytes: PackedByteArray = []
	bytes.resize(2 * samples.size())
	for sample: int in samples.size():
		var level: float = clampf(samples[sample] * LOUDNESS * volume, -1.0, 1.0)
		bytes.encode_s16(2 * sample, int(level * 32767))
	var stream: AudioStreamWAV = AudioStreamWAV.new()
	stream.format = AudioStreamWAV.FORMAT_16_BITS
	stream.mix_rate = RATE
	stream.data = bytes
	return stream


static func pitch(semitones: int) -> float:
	return pow(2.0, semitones / 12.0)
