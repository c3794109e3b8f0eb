extends Control
## Wires the court, the interface and the window to each other.

## Smaller records are not celebrated.
const MIN_CHEERED_RECORD: int = 5
const MENU_WIDTH: float = 430.0
## With the count hidden, this keeps a paddle in view at the top of an arc.
const ARRANGING_HEADROOM: float = 28.0
## In a tall window, the court's minimum height: as a share of the width, then of the height.
const COURT_SHAPE: float = 0.8
const MIN_COURT_SHARE: float = 0.45
## These are loaded when they are first needed, which keeps the launch short.
const MENU_SCENE: String = "res://menu/menu.tscn"
const REPLAY_SCENE: String = "res://replay/replay_view.tscn"
const ENDING_SCENE: String = "res://ending/ending.tscn"
## In the save's `custom` from when the last page is earned until the player is there to watch.
const ENDING_KEY: String = "is_ending_due"

var _has_cheered: bool = false
## Null until `get_menu`.
var _menu: Menu
## Null unless a replay is open. Typed as Control, as naming its class would load it at launch.
var _replay: Control
## Null unless the ending is on show.
var _ending: Control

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
@onready var _stand_in: StandIn = %StandIn
@onready var _arranging: Arranging = %Arranging
@onready var _companion_menu: CompanionMenu = %CompanionMenu


func _ready() -> void:
	if _save_manager.is_second_copy:
		_settings.stop_writing()
	_settings.changed.connect(_apply_preferences)
	_attention.changed.connect(_apply_preferences)
	_player.idle_mode_changed.connect(_on_idle_mode_changed)
	_save_manager.record_set.connect(_on_record_set)
	_save_manager.welcome_back.connect(_close_replay.unbind(2))
	_court.rally_ended.connect(func(_volleys: int) -> void: _has_cheered = false)
	# `advance(0)` applies a new venue or upgrade at once, even during a pause.
	_shop.changed.connect(_court.advance.bind(0))
	_shop.purchased.connect(_sounds.play.bind(&"purchase").unbind(1))
	_shop.friend_leveled.connect(_sounds.play.bind(&"level").unbind(2))
	_shop.page_earned.connect(_on_page_earned)
	_shop.wish_made.connect(_sounds.play.bind(&"knock").unbind(1))
	_shop.wish_met.connect(_sounds.play.bind(&"wish").unbind(1))
	(%Tricks as TrickArt).shown.connect(_sounds.play_trick)
	(%Greeter as Greeter).toy_clicked.connect(_on_toy_clicked)
	(%Greeter as Greeter).visitor_clicked.connect(_on_visitor_clicked)
	_arranging.changed.connect(_on_arranging_changed)
	_hud.action_requested.connect(_perform)
	_hud.page_requested.connect(func(page: Menu.Page) -> void: get_menu().toggle_page(page))
	_hud.notices.clicked.connect(_open_page)
	_hud.resize_started.connect((%CompanionMover as CompanionMover).begin_resize)
	_companion_menu.action_requested.connect(_perform)
	_companion_menu.page_requested.connect(_open_page)
	(%PointerSteering as PointerSteering).steered.connect(
		_hud.hints.mark_tried.bind(&"has_steered")
	)
	_window.shape_changed.connect(_lay_out)
	resized.connect(_lay_out)
	_hud.hints.awaits_start = _save_manager.progression.lifetime_hits == 0
	_on_idle_mode_changed(_player.is_idle)
	_apply_preferences()
	_lay_out()


func _input(event: InputEvent) -> void:
	if event is InputEventKey and not event.is_echo():
		# The engine has no signal for a change of keyboard layout. A shortcut usually makes it.
		KeyBindings.apply(_settings.keys)
	if _hud.hints.awaits_start and event.is_pressed():
		begin()


func _unhandled_input(event: InputEvent) -> void:
	for action: StringName in [&"menu", &"arrange", &"pause", &"companion", &"fullscreen"]:
		if event.is_action_pressed(action) and not KeyBindings.is_taken(event, action):
			accept_event()
			_perform(action)


## Lets a new game's first serve go ahead. It waits so that the first hint can be read.
func begin() -> void:
	_hud.hints.awaits_start = false
	_update_waiting()


func get_menu() -> Menu:
	if _menu == null:
		_menu = (load(MENU_SCENE) as PackedScene).instantiate()
		_menu.shop = _shop
		_menu.settings = _settings
		_menu.window = _window
		_menu.hide()
		_hud.add_sibling(_menu)
		_menu.replay_requested.connect(_open_replay)
		_menu.volume_changed.connect(_sounds.play.bind(&"hit"))
		_menu.scrapbook_seen.connect(_hud.update_scrapbook_button)
		_menu.toy_requested.connect(_arranging.open)
		_menu.wish_chosen.connect(_arranging.open_for_wish)
		_menu.present_opened.connect(_sounds.play.bind(&"purchase"))
		_menu.ending_requested.connect(_open_ending)
		_menu.visibility_changed.connect(_on_menu_visibility_changed)
		_lay_out()
	return _menu


func _is_menu_open() -> bool:
	return _menu != null and _menu.visible


func _open_page(page: Menu.Page) -> void:
	get_menu().open_page(page)


func _perform(action: StringName) -> void:
	match action:
		&"menu":
			get_menu().visible = not _is_menu_open()
		&"arrange":
			if _replay == null and _ending == null:
				_arranging.open()
		&"pause":
			get_tree().paused = not get_tree().paused
			_hud.update_pause(get_tree().paused)
		&"toggle_auto_play":
			_stand_in.toggle_auto_play()
		&"fullscreen":
			if not _settings.companion:
				_settings.change(&"fullscreen", not _settings.fullscreen)
		&"companion":
			var was_companion: bool = _window.is_companion
			_close_views()
			_settings.change(&"companion", not was_companion)
			if _menu:
				_menu.hide()


func _apply_preferences() -> void:
	KeyBindings.apply(_settings.keys)
	var is_shown: bool = _attention.state != Attention.State.MINIMIZED
	var is_ending_due: bool = ENDING_KEY in _save_manager.progression.custom
	if is_ending_due and _attention.is_focused() and not _window.is_companion:
		_open_ending()
	var is_covered: bool = _replay != null or _ending != null
	_stand_in.is_busy = is_covered or _arranging.is_open()
	_window.is_forced_normal = _stand_in.is_busy or _is_menu_open()
	# Hidden art and labels neither draw nor follow the play, which saves CPU while minimized.
	_stage.visible = is_shown and not is_covered
	_hud.visible = is_shown
	_stage.reduced_motion = _settings.reduced_motion
	_hud.is_focused = _attention.is_focused()
	_sounds.is_court_heard = not is_covered
	if _replay:
		_replay.visible = is_shown


## Auto-play runs during a replay, so the game goes on earning.
func _open_replay(replay: CourtReplay, title: String) -> void:
	_replay = (load(REPLAY_SCENE) as PackedScene).instantiate()
	_replay.set(&"shop", _shop)
	_replay.set(&"settings", _settings)
	_replay.set(&"sounds", _sounds)
	_replay.connect(&"closed", _menu.show)
	_stage.add_sibling(_replay)
	_replay.call(&"play", replay, title)
	_replay.call(&"fit", _hud.get_court_area())
	_hud.court_area_changed.connect(Callable(_replay, &"fit"))
	_hud.update_replay(true)
	_apply_preferences()
	_menu.hide()


func _close_replay() -> void:
	if _replay:
		_replay.hide()
		_replay.queue_free()
		_replay = null
		_hud.update_replay(false)
		_apply_preferences()


func _open_ending() -> void:
	_save_manager.progression.custom.erase(ENDING_KEY)
	_close_views()
	_ending = (load(ENDING_SCENE) as PackedScene).instantiate()
	_ending.set(&"shop", _shop)
	_ending.set(&"settings", _settings)
	_ending.connect(&"closed", _close_views)
	if _menu:
		_menu.hide()
	_hud.add_sibling(_ending)
	_sounds.play(&"ending")
	_apply_preferences()


## Closes a replay, the ending or the arranging of toys.
func _close_views() -> void:
	_close_replay()
	_arranging.close()
	if _ending:
		_ending.queue_free()
		_ending = null
		_apply_preferences()
		_stage.cheer(false)


func _on_page_earned(feat: CourtFeat) -> void:
	if Feat.is_last(feat):
		_save_manager.progression.custom[ENDING_KEY] = true
		_apply_preferences.call_deferred()


## A click in the small window moves that window.
func _on_toy_clicked(toy: Toy, point: Vector2) -> void:
	if not _window.is_companion:
		_arranging.open_at(toy, point)


func _on_visitor_clicked() -> void:
	if not _window.is_companion:
		_open_page(Menu.Page.VISITORS)


func _on_arranging_changed() -> void:
	if _menu and _arranging.is_open():
		_menu.hide()
	_apply_preferences()
	_lay_out()


func _on_idle_mode_changed(is_idle: bool) -> void:
	_hud.update_auto_play(is_idle)
	_stage.is_manual = not is_idle
	if is_idle:
		begin()
	_update_waiting()


func _on_record_set(best_volley: int) -> void:
	if best_volley >= MIN_CHEERED_RECORD and not _has_cheered:
		_has_cheered = true
		_stage.cheer(true)
		if _sounds.is_court_heard:
			_sounds.play(&"record")


func _on_menu_visibility_changed() -> void:
	if _menu.visible:
		_close_views()
		_hud.hints.mark_seen("shop")
	_apply_preferences()
	_hud.hints.is_menu_open = _menu.visible
	_update_waiting()
	_lay_out()


## The open menu takes the paddle's keys, so manual play waits. Auto-play goes on.
func _update_waiting() -> void:
	_court.waiting = (_is_menu_open() or _hud.hints.awaits_start) and not _player.is_idle


## The menu goes below the court in a tall window, beside it in a wide one, and otherwise over it.
func _lay_out() -> void:
	var least: Vector2 = InterfaceScale.MIN_SIZES[DesktopWindow.Shape.NORMAL]
	var under: float = floorf(size.y - maxf(COURT_SHAPE * size.x, MIN_COURT_SHARE * size.y))
	if under < least.y or _window.is_companion:
		under = 0.0
	var is_beside: bool = under == 0.0 and size.x - MENU_WIDTH >= least.x
	if _menu:
		_menu.offset_left = -MENU_WIDTH if is_beside else -size.x
		_menu.offset_top = size.y - under if under > 0.0 else 0.0
	_hud.offset_right = -MENU_WIDTH if is_beside and _is_menu_open() else 0.0
	_hud.offset_top = ARRANGING_HEADROOM if _arranging.is_open() else 0.0
	_hud.offset_bottom = -under if _is_menu_open() else -_arranging.get_tray_height()
	_stage.is_ribbon = _window.shape == DesktopWindow.Shape.RIBBON
	_court.grab_enabled = not _stage.is_ribbon
	_hud.update_shape(_window.shape)
	_hud.update_arranging(_arranging.is_open())
