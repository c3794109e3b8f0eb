class_name ReplayPaddle
extends ReplayPart
## A paddle in a replay, who takes each hit, slip and miss as they did then.

var _friend: Friend
var _side: int
var _level: int
var _body: Rect2
var _has_rim: bool
var _hits: PackedFloat64Array
var _misses: PackedFloat64Array
## Each has `from`, `to` and `look`.
var _slips: Array[Dictionary] = []
var _slip: SlipLook
var _mood: Face.Mood = Face.Mood.CALM
var _emblem: Emblem = Emblem.new()


func _init(shown: CourtReplay, place: int, shop: CourtShop) -> void:
	replay = shown
	index = place
	var paddle: Dictionary = replay.get_paddles()[index]
	var size: Vector2 = paddle.size
	_body = Rect2(-size / 2.0, size)
	_side = paddle.side
	_level = paddle.level
	_has_rim = index == 0 and _side == Paddle.PLAYER and replay.get_paddles().size() > 2
	z_index = -1 if paddle.row > 0 else 0
	for friend: CourtFriend in shop.friends:
		if friend.id == paddle.friend:
			_friend = friend as Friend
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
		_emblem.display(slip.emblem if slip else null, Figure.facing(_side))
		queue_redraw()


func _paint(brush: Brush, config: CourtConfig) -> void:
	if _has_picture():
		Figure.draw_friend(self, _friend, _slip, _body, _level, _side)
		return
	if _has_rim:
		PlainFigure.paint_rim(brush, _body, Lineup.rim(stage), config.line_color)
	PlainFigure.paint(brush, _body, _side, PlainFigure.color_of(config, _side, _friend))


## The face lies over the shapes.
func _draw() -> void:
	super()
	var eyes: Vector2 = Figure.eyes(_body) if _has_picture() else PlainFigure.eyes(_body)
	var side: Vector2 = Vector2.ONE * Face.SIZE * Figure.unit(_body)
	var sheet: Texture2D = Face.sheet_of(_friend)
	Face.draw_cell(self, stage.get_friend_texture(sheet), _mood, Rect2(eyes - side / 2.0, side))


## A slip lasts until someone returns that ball. After a miss it stays, to say why.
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


func _has_picture() -> bool:
	return _friend and _friend.picture
