class_name Speech
extends Node
## Has friends comment on the court's events.

signal spoken(friend: Friend, occasion: String, line: String)

## A lost rally gets a "fall" line if it reached this mark and this share of the best.
const BIG_FALL_MARK: int = 2
const BIG_FALL_SHARE: float = 0.5
## Translated.
const PLAYER_NAME: String = "friend"
## Friends arrive in pairs, so two lines may queue.
const MAX_QUEUED: int = 2

@export var hud: Hud

var _picker: LinePicker = LinePicker.new()
var _rng: RandomNumberGenerator = RandomNumberGenerator.new()
## Each is a friend, an occasion and a line.
var _queue: Array[Array] = []
var _present: Array[Friend] = []
var _has_greeted: bool = false
var _is_lineup_stale: bool = true
var _last_to_miss: Friend
## Friends who levelled up this frame. Only one of them speaks.
var _leveled: Array[CourtFriend] = []

@onready var _shop: CourtShop = hud.shop
@onready var _stage: Stage = hud.stage
@onready var _court: Court = _stage.court
@onready var _bubble: Bubble = hud.bubble


func _ready() -> void:
	_court.child_order_changed.connect(_on_lineup_changed)
	_court.ball_saved.connect(_on_save)
	_court.ball_missed.connect(_on_miss)
	_court.rally_ended.connect(_on_rally_ended)
	_court.mark_reached.connect(_on_mark)
	_stage.record_shown.connect(_on_record)
	_stage.shown_changed.connect(set_process)
	_stage.hidden.connect(_queue.clear)
	_shop.changed.connect(_on_lineup_changed)
	_shop.friend_leveled.connect(_on_leveled)


func _process(_delta: float) -> void:
	if _is_lineup_stale:
		_greet_newcomers()
	if not _leveled.is_empty():
		var friend: CourtFriend = _leveled[_rng.randi() % _leveled.size()]
		_leveled.clear()
		_offer(friend, "level", {"count": _shop.get_friend_level(friend)})
	if _queue.is_empty() or _bubble.visible or not _stage.shows_events():
		return
	var next: Array = _queue.pop_front()
	var paddle: Paddle = Lineup.paddle_of(_court, next[0])
	if paddle:
		_bubble.say(paddle, next[2])
		spoken.emit(next[0], next[1], next[2])


## Answers a click on `paddle` at once, in place of whatever was being said.
func greet(paddle: Paddle) -> void:
	if paddle.friend:
		_queue.clear()
		_bubble.hide()
		_offer(paddle.friend, "arrival")


func _offer(speaker: CourtFriend, occasion: String, words: Dictionary = {}) -> void:
	var friend: Friend = speaker as Friend
	if (
		friend == null
		or _stage.is_ribbon
		or not _stage.shows_events()
		or _queue.size() >= MAX_QUEUED
	):
		return
	# A line about the play is dropped and not queued, as it would be out of date.
	if occasion not in LinePicker.ALWAYS and (_bubble.visible or not _queue.is_empty()):
		return
	var line: String = _picker.take_line(
		friend, occasion, _court.tick_count / Stage.TICKS_PER_SECOND
	)
	if "count" in words:
		words.count = Numbers.short(words.count)
	if line:
		_queue.append([friend, occasion, Words.of(line, words)])


func _pick_friend() -> Friend:
	return _present[_rng.randi() % _present.size()] if _present else null


func _on_lineup_changed() -> void:
	_is_lineup_stale = true


## New friends say hello. At launch, only the partner does.
func _greet_newcomers() -> void:
	var before: Array[Friend] = _present
	_present = []
	for paddle: Paddle in _court.get_paddles():
		var friend: Friend = paddle.friend as Friend
		if friend == null:
			continue
		_present.append(friend)
		if not paddle.slipped.is_connected(_on_slip):
			paddle.slipped.connect(_on_slip.bind(paddle))
		if friend not in before and (_has_greeted or paddle.row == 0):
			_offer(friend, "arrival")
	_has_greeted = true
	_is_lineup_stale = false


func _on_slip(_ball: Ball, is_tired: bool, paddle: Paddle) -> void:
	_offer(paddle.friend, "tiring" if is_tired else "slip")


func _on_save(paddle: Paddle, keeper: Paddle, _ball: Ball) -> void:
	# A save in front of the keeper is too common to remark on.
	if paddle.row < keeper.row:
		return
	if _rng.randf() < 0.5:
		_offer(keeper.friend, "saved", {"name": _name_of(paddle)})
	_offer(paddle.friend, "saving", {"name": _name_of(keeper)})


func _name_of(paddle: Paddle) -> String:
	return Words.of(String(paddle.friend.title) if paddle.friend else PLAYER_NAME)


func _on_miss(ball: Ball) -> void:
	var keeper: Paddle = Lineup.keeper_of(_court, ball, ball.position.x)
	_last_to_miss = keeper.friend as Friend if keeper else null


func _on_rally_ended(volleys: int) -> void:
	var best: int = _shop.save_manager.progression.best_volley
	if volleys >= Court.get_mark(BIG_FALL_MARK) and volleys >= BIG_FALL_SHARE * best:
		_offer(_pick_friend(), "fall", {"count": volleys})
	if volleys > 0:
		_offer(_last_to_miss, "miss", {"count": volleys})


## Only marks near the player's best get a line.
func _on_mark(marks: int) -> void:
	if Court.get_mark(marks + 3) > _shop.save_manager.progression.best_volley:
		_offer(_pick_friend(), "mark", {"count": Court.get_mark(marks)})


func _on_record() -> void:
	_offer(_pick_friend(), "record", {"count": _court.volley_count})


func _on_leveled(friend: CourtFriend, _level: int) -> void:
	if _stage.shows_events() and friend not in _leveled:
		_leveled.append(friend)
