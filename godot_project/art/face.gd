@tool
class_name Face
extends Node2D
## A paddle's face. Its sprite sheet has a square cell for each Mood, then one for dozing.

## In order of priority: `show_mood` never replaces a mood with an earlier one.
enum Mood { CALM, GLAD, PROUD, STARTLED, TIRED, DAZZLED, DREAMY, DIZZY, ASLEEP, NERVOUS, SORRY }

const PLAIN: Texture2D = preload("res://art/faces/plain.svg")
const SIZE: float = 32.0

var mood: Mood = Mood.CALM
var sheet: Texture2D:
	set(value):
		sheet = value
		queue_redraw()

var _is_dozing: bool = false

@onready var _recovery: Timer = $Recovery


func _ready() -> void:
	_recovery.timeout.connect(_show.bind(Mood.CALM))


func _draw() -> void:
	if sheet:
		var cell: int = Mood.size() if mood == Mood.CALM and _is_dozing else int(mood)
		draw_cell(self, sheet, cell, Vector2.ZERO, 1.0)


static func sheet_of(friend: Friend) -> Texture2D:
	return friend.faces if friend and friend.faces else PLAIN


static func draw_cell(
	canvas: CanvasItem, from: Texture2D, cell: int, at: Vector2, unit: float
) -> void:
	var side: float = from.get_height()
	var place: Rect2 = Rect2(at, Vector2.ZERO).grow(SIZE * unit / 2.0)
	canvas.draw_texture_rect_region(from, place, Rect2(cell * side, 0.0, side, side))


func show_mood(feeling: Mood, seconds: float) -> void:
	if feeling >= mood:
		_show(feeling)
		_recovery.start(seconds)


## Shows a mood until `release`, or until one of higher priority.
func hold(feeling: Mood) -> void:
	_recovery.stop()
	_show(feeling)


func release() -> void:
	if _recovery.is_stopped():
		_show(Mood.CALM)


## The eyes are shut during auto-play.
func set_dozing(is_dozing: bool) -> void:
	_is_dozing = is_dozing
	queue_redraw()


func _show(feeling: Mood) -> void:
	if feeling != mood:
		mood = feeling
		queue_redraw()
