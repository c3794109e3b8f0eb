extends Control
## Wires the court, the interface and the window to each other.

## A first best of two or three is not worth a fanfare.
const MIN_CHEERED_RECORD: int = 5
const MENU_WIDTH: float = 430.0
## Loaded when it is first needed.
const REPLAY_SCENE: String = "res://replay/replay_view.tscn"

var _has_cheered: bool = false
## Null unless one is being watched.
var _replay: ReplayView

@onready var _settings: Settings = %Settings
@onready var _attention: Attention = %Attention
@onready var _window: DesktopWindow = %DesktopWindow
@onready var _stage: Stage = %Stage
@onready var _court: Court = %Court
@onready var _player: Paddle = %Player
@onready var _save_manager: SaveManager = %SaveManager
@onready var _shop: CourtShop = %Shop
@onready var _sounds: Sounds = %Sounds
@onready var _hud: Hud = %Hud
@onready var _menu: Menu = %Menu


func _ready() -> void:
	if _save_manager.read_only:
		_settings.stop_writing()
	_settings.changed.connect(_apply_preferences)
	_attention.changed.connect(_apply_preferences)
	_player.idle_mode_changed.connect(_on_idle_mode_changed)
	_save_manager.record_set.connect(_on_record_set)
	_save_manager.welcome_back.connect(_close_replay.unbind(2))
	_court.rally_ended.connect(func(_volleys: int) -> void: _has_cheered = false)
	# Advancing by nothing shows a new venue or upgrade at once, during a pause too.
	_shop.changed.connect(_court.advance.bind(0))
	_shop.purchased.connect(_sounds.play.bind(&"purchase").unbind(1))
	_shop.friend_leveled.connect(_sounds.play.bind(&"level").unbind(2))
	_shop.page_earned.connect(_on_page_earned)
	_hud.action_requested.connect(_perform)
	_hud.page_requested.connect(_menu.toggle_page)
	_hud.line_clicked.connect(_menu.open_page)
	_hud.court_area_changed.connect(_stage.fit)
	_menu.replay_requested.connect(_open_replay)
	_menu.pages_seen.connect(_hud.update_pages)
	_menu.visibility_changed.connect(_on_menu_visibility_changed)
	_window.reshaped.connect(_lay_out)
	resized.connect(_lay_out)
	_on_idle_mode_changed(_player.is_idle)
	_apply_preferences()
	_lay_out()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		Containers.free_quietly(self)


func _unhandled_input(event: InputEvent) -> void:
	for action: StringName in [&"menu", &"pause", &"companion"]:
		if event.is_action_pressed(action):
			accept_event()
			_perform(action)


func _perform(action: StringName) -> void:
	match action:
		&"menu":
			_menu.visible = not _menu.visible
		&"pause":
			get_tree().paused = not get_tree().paused
			_hud.update_pause(get_tree().paused)
		&"companion":
			_settings.change(&"companion", not _window.is_companion)
			_close_replay()
			_menu.hide()


func _apply_preferences() -> void:
	KeyBindings.apply(_settings.keys)
	var is_away: bool = _attention.state != Attention.State.FOCUSED
	var is_shown: bool = _attention.state != Attention.State.MINIMIZED
	_player.standing_in = _replay != null or (is_away and _settings.auto_play_when_away)
	# Hidden art and labels neither draw nor follow the play, which saves CPU while minimized.
	_stage.visible = is_shown and _replay == null
	_hud.visible = is_shown
	_stage.reduced_motion = _settings.reduced_motion
	_hud.update_attention(not is_away)
	_sounds.is_court_heard = _replay == null
	if _replay:
		_replay.visible = is_shown
		_replay.stage.reduced_motion = _settings.reduced_motion


## Auto-play stands in meanwhile, so the game goes on earning.
func _open_replay(replay: CourtReplay, title: String) -> void:
	_replay = (load(REPLAY_SCENE) as PackedScene).instantiate()
	_replay.replay = replay
	_replay.title = title
	_replay.shop = _shop
	_replay.sounds = _sounds
	_replay.closed.connect(_menu.show)
	_stage.add_sibling(_replay)
	_replay.fit(_hud.get_court_area())
	_hud.court_area_changed.connect(_replay.fit)
	_hud.update_replay(true)
	_apply_preferences()
	_menu.hide()


func _close_replay() -> void:
	if _replay:
		_replay.stage.hide()
		_replay.hide()
		_replay.queue_free()
		_replay = null
		_window.needs_room = _menu.visible
		_hud.update_replay(false)
		_apply_preferences()


## Only the ending makes a sound.
func _on_page_earned(feat: CourtFeat) -> void:
	if feat.measure == CourtFeat.OTHER_PAGES:
		_sounds.play(&"level")
		_stage.cheer()


func _on_idle_mode_changed(is_idle: bool) -> void:
	_hud.update_auto_play(is_idle)
	_stage.is_steered = not is_idle
	_update_waiting()


func _on_record_set(best_volley: int) -> void:
	if best_volley >= MIN_CHEERED_RECORD and not _has_cheered:
		_has_cheered = true
		_stage.cheer()
		if _sounds.is_court_heard:
			_sounds.play(&"record")


func _on_menu_visibility_changed() -> void:
	if _menu.visible:
		_close_replay()
	_window.needs_room = _menu.visible or _replay != null
	_update_waiting()
	_lay_out()


## The open menu takes the paddle's keys, so manual play waits. Auto-play goes on.
func _update_waiting() -> void:
	_court.waiting = _menu.visible and not _player.is_idle


## The menu stands beside the court when both fit, and otherwise covers it.
func _lay_out() -> void:
	var is_beside: bool = size.x - MENU_WIDTH >= DesktopWindow.MIN_LAYOUT_SIZE.x
	_menu.offset_left = -MENU_WIDTH if is_beside else -size.x
	_hud.offset_right = -MENU_WIDTH if is_beside and _menu.visible else 0.0
	_hud.update_companion(_window.is_companion)
