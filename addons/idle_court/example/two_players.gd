extends Node2D
## Two players on one keyboard. Each Paddle's controller and actions are set in its inspector.
## `toggle_auto_play` has no key, so nobody can hand over to auto-play.

const POINTS_TO_WIN: int = 5

var _points: Array[int] = [0, 0]

@onready var _court: Court = $Court
@onready var _score: Label = $Score


func _ready() -> void:
	_court.ball_missed.connect(_score_point)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_accept") and not _court.running:
		get_tree().reload_current_scene()


func _score_point(ball: Ball) -> void:
	var winner: int = Paddle.PLAYER if ball.position.x > 0.0 else Paddle.PARTNER
	_points[winner] += 1
	_score.text = "%d : %d" % _points
	if _points[winner] == POINTS_TO_WIN:
		_score.text += "    %s wins!" % ["Left", "Right"][winner]
		_court.running = false
