class_name VolleyCounter
extends VBoxContainer
## The large volley count behind the ball, with the progress to the next mark and the bests below.

## The count's font size and its height over the floor, as shares of the bound's height.
const FIGURE_SHARE: float = 0.56
const CENTRE_SHARE: float = 0.62
## Font sizes snap to this step, as each new size caches its own glyphs.
const SIZE_STEP: int = 8
## A higher bound would push the count out of view.
const MAX_BOUND: float = 400.0
const OPACITY: float = 0.6
const FALL_SECONDS: float = 0.5
## The font size in the strip, small so that it hides little of the desktop.
const STRIP_SIZE: int = 40

var _is_record: bool = false
var _tween: Tween

@onready var _stage: Stage = (owner as Hud).stage
@onready var _save_manager: SaveManager = (owner as Hud).save_manager
@onready var _volleys: Label = %Volleys
@onready var _best: Label = %Best
@onready var _today: Label = %Today
@onready var _details: Control = %Details
@onready var _multiplier: Label = %Multiplier
@onready var _meter: MarkMeter = %Meter
@onready var _next_mark: Label = %NextMark
@onready var _grabbed: Label = %Grabbed
@onready var _fallen: Label = %Fallen


func _ready() -> void:
	_stage.style_changed.connect(_update_style)
	_stage.climb.ink_changed.connect(_recolor)
	_stage.court.volley_count_changed.connect(_show_count)
	_stage.court.rally_ended.connect(_on_rally_ended)
	_stage.court.ball_state_changed.connect(_show_grab.unbind(2))
	_save_manager.record_set.connect(func(_count: int) -> void: _is_record = true)
	_save_manager.loaded.connect(_on_loaded)
	visibility_changed.connect(func() -> void: _show_count(_stage.court.volley_count))
	_on_loaded()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_show_count(_stage.court.volley_count)


func _on_loaded() -> void:
	_is_record = false
	_show_count(_stage.court.volley_count)


func _show_count(count: int) -> void:
	_is_record = _is_record and count > 0
	if not is_visible_in_tree():
		return
	_volleys.text = str(count)
	if not _details.visible:
		return
	var best: Dictionary = {"count": Numbers.short(_save_manager.progression.best_volley)}
	_best.text = (
		Words.of("new best {count}", best) if _is_record else Words.of("best {count}", best)
	)
	var today: String = Numbers.short(_save_manager.progression.today_best_volley)
	_today.text = Words.of("today {count}", {"count": today})
	_show_marks()
	_show_grab()


func _show_grab() -> void:
	_grabbed.visible = _stage.court.rally_has_grab


func _show_marks() -> void:
	var court: Court = _stage.court
	var last: int = Court.get_mark(court.marks_reached) if court.marks_reached > 0 else 0
	var next: int = Court.get_mark(court.marks_reached + 1)
	_meter.share = float(court.volley_count - last) / maxi(next - last, 1)
	_next_mark.text = Numbers.short(next)
	_multiplier.text = Numbers.times(court.mark_multiplier) if court.mark_multiplier > 1.0 else ""


func _on_rally_ended(volleys: int) -> void:
	if volleys == 0 or not _stage.reserve_tween():
		return
	if _tween:
		_tween.kill()
	_fallen.text = str(volleys)
	_fallen.size = _volleys.size
	_fallen.show()
	_tween = create_tween().set_parallel().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	_volleys.self_modulate.a = 0.0
	_tween.tween_property(_fallen, "position:y", 0.1 * _volleys.size.y, FALL_SECONDS).from(0.0)
	_tween.tween_property(_fallen, "self_modulate:a", 0.0, FALL_SECONDS).from(1.0)
	_tween.chain().tween_callback(_fallen.hide)
	_tween.tween_property(_volleys, "self_modulate:a", 1.0, FALL_SECONDS / 3.0)


static func font_size_on(stage: Stage) -> int:
	return maxi(snappedi(FIGURE_SHARE * _bound_on(stage), SIZE_STEP), 5 * SIZE_STEP)


## From the floor to the count's middle.
static func height_on(stage: Stage) -> float:
	return CENTRE_SHARE * _bound_on(stage)


static func _bound_on(stage: Stage) -> float:
	return minf(stage.court.effective_config.bound_height, MAX_BOUND) * stage.scale.y


func _update_style() -> void:
	var figure_size: int = STRIP_SIZE if _stage.is_strip else font_size_on(_stage)
	for label: Label in [_volleys, _fallen]:
		# The count's own font has no margin for an outline.
		label.theme_type_variation = &"OutlinedCount" if _stage.is_strip else &"Count"
		label.add_theme_font_size_override(&"font_size", figure_size)
	_fallen.hide()
	_details.visible = not _stage.is_strip
	var small: int = maxi(roundi(figure_size / 9.0), 16)
	for label: Label in [_best, _today, _multiplier, _next_mark, _grabbed]:
		label.add_theme_font_size_override(&"font_size", small)
	# Equal widths on both sides keep the meter under the middle of the count.
	for label: Label in [_multiplier, _next_mark]:
		label.custom_minimum_size.x = 4.0 * small
	_meter.custom_minimum_size = Vector2(0.8 * figure_size, 0.45 * small)
	_recolor()
	# A purchase can change the multiplier between hits.
	_show_count(_stage.court.volley_count)
	add_theme_constant_override(&"separation", roundi(-0.16 * figure_size))
	size = Vector2(get_parent_area_size().x, 0.0)
	var lift: float = size.y if _stage.is_strip else height_on(_stage) + size.y / 2.0
	global_position = _stage.position - Vector2(size.x / 2.0, lift)


func _recolor() -> void:
	_volleys.modulate = Color.WHITE if _stage.is_strip else Color(_stage.climb.ink, OPACITY)
	_details.modulate = _stage.climb.ink
