class_name ReplayPaddle
extends ReplayPart
## A paddle in a replay, reacting to the recorded hits, slips and misses.

var _friend: Friend
var _side: Paddle.Side
var _level: int
var _body: Rect2
var _hits: PackedFloat64Array
var _misses: PackedFloat64Array
## Each has `from`, `to` and `look`.
var _slips: Array[Dictionary] = []
var _slip: SlipLook
var _mood: Face.Mood = Face.Mood.CALM
var _emblem: Emblem = Emblem.new()


func _init(shown: CourtReplay, place: int, shop: CourtShop) -> void:
	super(shown, place)
	var paddle: Dictionary = replay.get_paddles()[index]
	var size: Vector2 = paddle.size
	_body = Rect2(-size / 2.0, size)
	_side = paddle.side
	_level = paddle.level
	z_index = -1 if paddle.row > 0 else 0
	_friend = Friend.find(shop, paddle.friend)
	_hits = times_of(CourtReplay.HIT)
	_misses = times_of(CourtReplay.MISS)
	_find_slips()
	_emblem.place(_body, Figure.facing(_side))
	add_child(_emblem)


func show_time(seconds: float) -> void:
	position = replay.get_paddle_position(index, seconds)
	var slip: SlipLook
	for each: Dictionary in _slips:
		if seconds >= each.from and seconds < each.to:
			slip = each.look
	var mood: Face.Mood = Face.Mood.CALM
	if age_of(_misses, seconds) <= PaddleArt.MISS_SECONDS:
		mood = Face.Mood.SORRY
	elif slip:
		mood = slip.face
	elif age_of(_hits, seconds) < PaddleArt.GLAD_SECONDS:
		mood = Face.Mood.GLAD
	scale = Vector2.ONE.lerp(PaddleArt.SQUASH, spring(_hits, seconds))
	if mood != _mood or slip != _slip:
		_mood = mood
		_slip = slip
		_emblem.picture = slip.emblem if slip else null
		queue_redraw()


func _paint(brush: Brush, _config: CourtConfig) -> void:
	if index == 0 and _side == Paddle.PLAYER and replay.get_paddles().size() > 2:
		PlainFigure.paint_rim(stage, brush, _body)
	var eyes: Vector2 = Figure.paint_paddle(self, brush, _body, _side, _friend, _slip, _level)
	brush.flush()
	var sheet: Texture2D = stage.get_friend_texture(Face.sheet_of(_friend))
	Face.draw_cell(self, sheet, _mood, eyes, Figure.unit(_body))


## A slip ends when someone returns that ball. After a miss it stays, to explain the miss.
func _find_slips() -> void:
	for moment: Dictionary in replay.get_moments():
		var is_slip: bool = moment.kind in [CourtReplay.SLIP, CourtReplay.TIRED]
		if is_slip and moment.index == index and _friend:
			var look: SlipLook = (
				PaddleArt.TIRED if moment.kind == CourtReplay.TIRED else _friend.slip_look
			)
			var to: float = moment.seconds + PaddleArt.MAX_SLIP_SECONDS
			_slips.append({"from": moment.seconds, "to": to, "look": look, "ball": moment.ball})
		elif moment.kind == CourtReplay.HIT and _slips and _slips[-1].ball == moment.ball:
			_slips[-1].to = min(_slips[-1].to, moment.seconds)
