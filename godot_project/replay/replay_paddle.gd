class_name ReplayPaddle
extends ReplayPart
## A paddle in a replay, reacting to the recorded hits, slips and misses.

const FIGURE: PackedScene = preload("res://art/paddle_figure.tscn")

var _figure: PaddleFigure = FIGURE.instantiate()
var _hits: PackedFloat64Array
var _misses: PackedFloat64Array
## Each has `from`, `to` and `look`.
var _slips: Array[Dictionary] = []


func _init(shown: CourtReplay, place: int, shop: CourtShop) -> void:
	super(shown, place)
	var paddle: Dictionary = replay.get_paddles()[index]
	_figure.size = paddle.size
	_figure.side = paddle.side
	_figure.row = paddle.row
	_figure.level = paddle.level
	_figure.friend = Friend.find(shop, paddle.friend)
	_figure.worn = Wardrobe.worn_by(shop, _figure.friend)
	_figure.has_rim = (
		index == 0 and paddle.side == Paddle.PLAYER and Lineup.is_crowded(replay.get_paddles())
	)
	_hits = times_of(CourtReplay.HIT)
	_misses = times_of(CourtReplay.MISS)
	_find_slips(_figure.friend)
	add_child(_figure)


func show_time(seconds: float) -> void:
	position = replay.get_paddle_position(index, seconds)
	var size: Vector2 = replay.get_paddle_size(index, seconds)
	if size != _figure.size:
		_figure.size = size
		_figure.queue_redraw()
	var slip: SlipLook
	for each: Dictionary in _slips:
		if seconds >= each.from and seconds < each.to:
			slip = each.look
	var mood: Face.Mood = Face.Mood.CALM
	if age_of(_misses, seconds) <= PaddleFigure.MISS_SECONDS:
		mood = Face.Mood.SORRY
	elif slip:
		mood = slip.face
	elif age_of(_hits, seconds) < PaddleFigure.GLAD_SECONDS:
		mood = Face.Mood.GLAD
	_figure.scale = Vector2.ONE.lerp(PaddleFigure.SQUASH, spring(_hits, seconds))
	_figure.slip = slip
	_figure.face.hold(mood)


## A slip ends when someone returns that ball. After a miss it stays, to explain the miss.
func _find_slips(friend: Friend) -> void:
	for moment: Dictionary in replay.get_moments():
		var is_slip: bool = moment.kind in [CourtReplay.SLIP, CourtReplay.TIRED]
		if is_slip and moment.index == index and friend:
			var look: SlipLook = (
				PaddleFigure.TIRED if moment.kind == CourtReplay.TIRED else friend.slip_look
			)
			var to: float = moment.seconds + PaddleFigure.MAX_SLIP_SECONDS
			_slips.append({"from": moment.seconds, "to": to, "look": look, "ball": moment.ball})
		elif moment.kind == CourtReplay.HIT and _slips and _slips[-1].ball == moment.ball:
			_slips[-1].to = min(_slips[-1].to, moment.seconds)
