extends Control
## Shows a CourtReplay in place of the court. It only draws: the real game goes on behind it.

signal closed

const SPEEDS: PackedFloat64Array = [1.0, 2.0, 4.0, 0.25, 0.5]
const JUST_BEFORE: float = 0.001

@export var shop: CourtShop
@export var settings: Settings
@export var sounds: Sounds

var replay: CourtReplay
var seconds: float = 0.0
var speed: float = 1.0
var is_playing: bool = true

var _moments: Array[Dictionary]
## By the index of each target that is a part of a toy.
var _toys: Dictionary[int, Toy] = {}
## The time of each one's hit.
var _links: Dictionary[ChainLink, float] = {}
## The time of the miss. After it the label keeps the final count while the backdrop falls.
var _fall_seconds: float = INF

@onready var stage: Stage = $Stage
@onready var _sparks: SparkArt = $Stage/Sparks
@onready var _cast: Node2D = %Cast
@onready var _area: Control = %Area
@onready var _count: Label = %Count
@onready var _pause: Button = %Pause
@onready var _speed: Button = %Speed
@onready var _timeline: HSlider = %Timeline


func _process(delta: float) -> void:
	if is_playing and visible:
		var from: float = seconds
		_show_time(minf(seconds + speed * delta, replay.duration))
		_play_sounds(from)
		if seconds == replay.duration:
			toggle_pause()


## While a replay is open, the menu and pause keys control it and not the game.
func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") or event.is_action_pressed(&"menu"):
		closed.emit()
	elif event.is_action_pressed(&"pause") or event.is_action_pressed(&"toggle_auto_play"):
		toggle_pause()
	else:
		return
	accept_event()


## Call it once, after setting the exports and adding the view to the tree.
func play(shown: CourtReplay, title: String) -> void:
	replay = shown
	# Settings cannot change meanwhile, as opening the menu closes the replay.
	stage.reduced_motion = settings.reduced_motion
	visibility_changed.connect(func() -> void: stage.visible = visible)
	_moments = replay.get_moments()
	for moment: Dictionary in _moments:
		if moment.kind == CourtReplay.MISS:
			_fall_seconds = min(_fall_seconds, moment.seconds)
	(%Title as Label).text = title
	_timeline.max_value = snappedf(replay.duration + _timeline.step / 2.0, _timeline.step)
	_timeline.value_changed.connect(_show_time)
	_pause.pressed.connect(toggle_pause)
	_speed.pressed.connect(_change_speed)
	(%Close as Button).pressed.connect(closed.emit)
	stage.climb.ink_changed.connect(func() -> void: _count.modulate = stage.climb.ink)
	stage.court.config = replay.get_config(_find_venue())
	stage.court.advance(0)
	_add_parts()
	_show_time(0.0)
	_pause.grab_focus(true)


func fit(area: Rect2) -> void:
	_area.size = area.end
	stage.fit(area)
	_show_time(seconds)


## Unpausing at the end restarts the replay.
func toggle_pause() -> void:
	is_playing = not is_playing
	if is_playing and seconds == replay.duration:
		_show_time(0.0)
	_pause.icon = Hud.PAUSE_ICON if is_playing else Hud.PLAY_ICON
	Hud.set_title(_pause, Words.of("Pause") if is_playing else Words.of("Play"))


func _add_parts() -> void:
	var angles: Dictionary[int, float] = {}
	for placed: Dictionary in replay.get_toys():
		for index: int in placed.targets:
			_toys[index] = Shelves.find(shop, placed.item) as Toy
			angles[index] = placed.angle
	for index: int in replay.get_targets().size():
		_cast.add_child(ReplayTarget.new(replay, index, _toys.get(index), angles.get(index, 0.0)))
	for index: int in replay.get_paddles().size():
		_cast.add_child(ReplayPaddle.new(replay, index, shop))
	for index: int in replay.get_balls().size():
		_cast.add_child(ReplayBall.new(replay, index, shop))
	var targets: Array[Dictionary] = replay.get_targets()
	var last: Dictionary[int, Vector2] = {}
	for moment: Dictionary in _moments:
		if moment.link > 1 and moment.ball in last:
			var to: Vector2 = targets[moment.index].position
			var link: ChainLink = ChainLink.new(stage, last[moment.ball], to, moment.link)
			_links[link] = moment.seconds
			stage.add_child(link)
		if moment.link > 0:
			last[moment.ball] = targets[moment.index].position


func _change_speed() -> void:
	speed = SPEEDS[(SPEEDS.find(speed) + 1) % SPEEDS.size()]
	_speed.text = Numbers.times(speed)


func _show_time(time: float) -> void:
	seconds = minf(time, replay.duration)
	_timeline.set_value_no_signal(seconds)
	var count: int = replay.get_count(minf(seconds, _fall_seconds - JUST_BEFORE))
	_count.text = str(count)
	stage.climb.replay_count = count if seconds < _fall_seconds else 0
	_sparks.sparks = replay.get_sparks(seconds)
	for part: ReplayPart in _cast.get_children():
		part.show_time(seconds)
	for link: ChainLink in _links:
		link.age = seconds - _links[link]


func _play_sounds(from: float) -> void:
	for moment: Dictionary in _moments:
		var time: float = moment.seconds
		if time > from and time <= seconds:
			match moment.kind:
				CourtReplay.HIT:
					sounds.play_hit(replay.get_count(time))
				CourtReplay.TARGET:
					var for_hand: bool = replay.get_targets()[moment.index].for_hand
					sounds.play_target(_toys.get(moment.index), for_hand, moment.link)
				CourtReplay.MISS:
					sounds.play(&"miss")


## Falls back to the current venue if the replay's has been removed from the game.
func _find_venue() -> CourtConfig:
	var item: CourtShopItem = Shelves.find(shop, replay.venue)
	return item.venue if item and item.venue else shop.save_manager.court.config
