extends Node2D
## An opponent of your own, and a hoop with a reward. The right Paddle's controller is Script.

const BONUS: float = 50.0

@onready var _court: Court = $Court
@onready var _ball: Ball = $Court/Ball
@onready var _opponent: Paddle = $Court/Right
@onready var _hoop: CourtTarget = $Court/Hoop
@onready var _saves: SaveManager = $SaveManager
@onready var _score: Label = $Score


func _ready() -> void:
	_court.tick_started.connect(_think.unbind(1))
	_hoop.hit.connect(_reward.unbind(1))
	_saves.friendship_changed.connect(_show_score.unbind(1))
	_show_score()


## It follows a ball that is coming, and otherwise goes back to the middle.
func _think() -> void:
	var goal: float = _ball.position.y if _ball.velocity.x > 0.0 else -150.0
	_opponent.steer((goal - _opponent.position.y) / 60.0)


## The hoop has already paid its own worth.
func _reward() -> void:
	var hoops: int = _saves.progression.custom.get("hoops", 0) + 1
	_saves.progression.custom["hoops"] = hoops
	if hoops % 5 == 0:
		_saves.award(BONUS)
	_hoop.position = Vector2(randf_range(-150.0, 150.0), randf_range(-260.0, -60.0))
	_show_score()


func _show_score() -> void:
	var hoops: int = _saves.progression.custom.get("hoops", 0)
	_score.text = "Hoops %d    Friendship %d" % [hoops, _saves.progression.soul_balance]
