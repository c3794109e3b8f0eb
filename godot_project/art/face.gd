class_name Face
extends CourtArt
## Two eyes and a mouth.

## In order of strength: a mood gives way only to one at least as strong.
enum Mood { CALM, GLAD, PROUD, STARTLED, SORRY }

const INK: Color = Color("3a2420")
const BLUSH: Color = Color(1.0, 0.35, 0.4, 0.45)
const STAR: Texture2D = preload("res://art/icons/star.svg")
## Start and end angles of an arc, in turns.
const SMILE: Vector2 = Vector2(0.06, 0.44)
const FROWN: Vector2 = Vector2(0.56, 0.94)
const MOUTH: Vector2 = Vector2(0.0, 7.0)
const STROKE: float = 0.95

var mood: Mood = Mood.CALM

var _is_dozing: bool = false

@onready var _recovery: Timer = $Recovery


func _ready() -> void:
	_recovery.timeout.connect(_show.bind(Mood.CALM))


func show_mood(feeling: Mood, seconds: float) -> void:
	if feeling >= mood:
		_show(feeling)
		_recovery.start(seconds)


## The eyes are shut during auto-play.
func set_dozing(is_dozing: bool) -> void:
	_is_dozing = is_dozing
	queue_redraw()


func _show(feeling: Mood) -> void:
	mood = feeling
	queue_redraw()


func _paint(brush: Brush, _config: CourtConfig) -> void:
	for side: float in [-1.0, 1.0]:
		_paint_eye(brush, side)
	match mood:
		Mood.CALM:
			brush.curve(MOUTH + Vector2.UP, 3.2, SMILE, STROKE, INK)
		Mood.GLAD, Mood.PROUD:
			brush.curve(MOUTH + Vector2.UP, 2.2, Vector2(0.0, 0.5), 2.2, INK)
		Mood.STARTLED:
			brush.disc(MOUTH + Vector2.DOWN, 2.4, INK)
		Mood.SORRY:
			brush.curve(MOUTH + Vector2(0.0, 4.0), 3.4, FROWN, STROKE, INK)


func _paint_eye(brush: Brush, side: float) -> void:
	var eye: Vector2 = Vector2(5.8 * side, 0.0)
	if mood == Mood.PROUD:
		brush.stamp(STAR, eye, 13.0, Color.WHITE)
	elif mood == Mood.GLAD:
		brush.curve(eye + Vector2.DOWN, 2.8, FROWN, STROKE, INK)
		brush.disc(eye + Vector2(2.6 * side, 6.0), 2.4, BLUSH)
	elif mood == Mood.CALM and _is_dozing:
		brush.curve(eye + Vector2.UP, 2.8, SMILE, STROKE, INK)
	else:
		brush.disc(eye, 2.4, INK)
	if mood == Mood.SORRY:
		brush.stroke(eye + Vector2(-2.0 * side, -7.0), eye + Vector2(3.0 * side, -4.5), STROKE, INK)
