extends Control
## The ending: everyone on the hill at night, lanterns going up, and one more rally.

signal closed

const LANTERNS: int = 28
const PORTRAIT_SIZE: Vector2 = Vector2(60.0, 130.0)
const BEAR: Rect2 = Rect2(-15.0, -96.0, 30.0, 96.0)
## The scene is laid out in this many units, and scaled to the window.
const SIZE: Vector2 = Vector2(640.0, 430.0)
## From the middle of the ground: where the bear and the first friend stand.
const PLAYERS_X: float = 110.0
const SKY: Array[Color] = [Color("1d2150"), Color("7a4f86")]
const GRASS: Color = Color("263a3c")
const BALL: BallKind = preload("res://balls/red_ball.tres")
const FLIGHT_SECONDS: float = 1.7
const LETTERS_PER_SECOND: float = 24.0

@export var shop: CourtShop
@export var settings: Settings

var _seconds: float = 0.0
var _portraits: Array[Portrait] = []
var _svgs: SvgCache = SvgCache.new()
var _ball_svgs: SvgCache = SvgCache.new()

@onready var _words: Label = %Words


func _ready() -> void:
	for feat: CourtFeat in shop.feats:
		if Feat.is_last(feat):
			(%Title as Label).text = feat.title
			_words.text = feat.description
	for friend: CourtFriend in shop.friends:
		var portrait: Portrait = Portrait.new()
		portrait.friend = friend as Friend
		portrait.level = shop.get_friend_level(friend)
		portrait.worn = Wardrobe.worn_by(shop, friend)
		portrait.mouse_filter = MOUSE_FILTER_IGNORE
		add_child(portrait)
		_portraits.append(portrait)
	(%Close as Button).pressed.connect(closed.emit)
	(%Close as Button).grab_focus(true)
	resized.connect(_place_friends)
	_place_friends()
	set_process(not settings.reduced_motion)


func _process(delta: float) -> void:
	_seconds += delta
	_words.visible_characters = int(_seconds * LETTERS_PER_SECOND)
	queue_redraw()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") or event.is_action_pressed(&"menu"):
		accept_event()
		closed.emit()


func _draw() -> void:
	var unit: float = _get_unit()
	var zoom: float = unit * get_window().content_scale_factor
	var ground: Vector2 = _get_ground()
	var brush: Brush = Brush.new(self, get_window().content_scale_factor)
	brush.block(Rect2(0.0, 0.0, size.x, ground.y), SKY[0], SKY[1])
	brush.block(Rect2(0.0, ground.y, size.x, size.y - ground.y), GRASS, GRASS.darkened(0.3))
	brush.flush()
	draw_set_transform(ground, 0.0, Vector2.ONE * unit)
	# The lanterns rise from the ground, ever more slowly.
	var height: float = (
		ground.y / unit * (1.0 if settings.reduced_motion else 1.0 - exp(-_seconds / 9.0))
	)
	var sky: Rect2 = Rect2(-ground.x / unit, -height - 10.0, size.x / unit, 0.8 * height)
	Lanterns.draw_all(self, _svgs.get_texture(Lanterns.PICTURE, zoom), sky, LANTERNS)

	draw_set_transform(
		ground + Vector2(-PLAYERS_X, BEAR.get_center().y) * unit, 0.0, Vector2.ONE * unit
	)
	var body: Rect2 = Rect2(-BEAR.size / 2.0, BEAR.size)
	brush = Brush.new(self, zoom)
	PlainFigure.paint(
		brush, body, Paddle.PLAYER, shop.save_manager.court.effective_config.player_color
	)
	brush.flush()
	Face.draw_cell(
		self, _svgs.get_texture(Face.PLAIN, zoom), Face.Mood.GLAD, Figure.eyes(body), 1.0
	)

	var flight: float = pingpong(_seconds / FLIGHT_SECONDS, 1.0)
	var ball: Vector2 = Vector2(
		(PLAYERS_X - 24.0) * (1.0 - 2.0 * flight), -52.0 - 70.0 * sin(PI * flight)
	)
	draw_set_transform(ground + ball * unit, 0.0, Vector2.ONE * unit)
	BALL.draw_picture(self, _ball_svgs, 9.0, zoom)


## The first friend plays opposite the bear. The others watch from both sides.
func _place_friends() -> void:
	var unit: float = _get_unit()
	for index: int in _portraits.size():
		var portrait: Portrait = _portraits[index]
		var side: float = 1.0 if index % 2 == 0 else -1.0
		var row: int = (index + 1) >> 1
		var x: float = side * (PLAYERS_X + (30.0 + 48.0 * row if row > 0 else 0.0))
		portrait.size = PORTRAIT_SIZE * unit
		portrait.pivot_offset = portrait.size / 2.0
		portrait.scale.x = -side
		var feet: Vector2 = Vector2(portrait.size.x / 2.0, portrait.get_body().end.y)
		portrait.position = _get_ground() + Vector2(x * unit, 0.0) - feet
	queue_redraw()


func _get_unit() -> float:
	return minf(size.x / SIZE.x, size.y / SIZE.y)


## The middle of the ground's top edge.
func _get_ground() -> Vector2:
	return Vector2(size.x / 2.0, size.y - 62.0)
