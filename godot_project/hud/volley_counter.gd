@tool
class_name VolleyCounter
extends VBoxContainer
## The volley count and the progress to the next mark, above the highest arc. Also the bests.

const FALL_SECONDS: float = 0.5
const FALL_DISTANCE: float = 14.0
## The count's font size, and the smaller one for a window lower than SHORT_WINDOW.
const SIZE: int = 48
const SMALL_SIZE: int = 28
const SHORT_WINDOW: float = 480.0
## The header's height, beyond the count's font size.
const HEADER_EXTRA: float = 28.0

var _stage: Stage
var _save_manager: SaveManager
var _is_record: bool = false
var _tween: Tween

@onready var _volleys: Label = %Volleys
@onready var _bests: Label = %Bests
@onready var _multiplier: Label = %Multiplier
@onready var _meter: MarkMeter = %Meter
@onready var _next_mark: Label = %NextMark
@onready var _fallen: Label = %Fallen


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _stage:
		_show_count()


func follow(stage: Stage, save_manager: SaveManager) -> void:
	_stage = stage
	_save_manager = save_manager
	# A purchase can change the multiplier between hits.
	stage.style_changed.connect(_show_count)
	stage.climb.ink_changed.connect(func() -> void: modulate = stage.climb.ink)
	stage.court.volley_count_changed.connect(_show_count.unbind(1))
	stage.court.rally_ended.connect(_on_rally_ended)
	save_manager.record_set.connect(func(_count: int) -> void: _is_record = true)
	save_manager.loaded.connect(_on_loaded)
	visibility_changed.connect(_show_count)
	(owner as Control).resized.connect(_fit)
	_fit()
	_show_count()


func _fit() -> void:
	var font_size: int = SMALL_SIZE if (owner as Control).size.y < SHORT_WINDOW else SIZE
	for label: Label in [_volleys, _fallen]:
		label.add_theme_font_size_override(&"font_size", font_size)
	(get_parent() as Control).custom_minimum_size.y = font_size + HEADER_EXTRA
	_meter.custom_minimum_size.x = 2.3 * font_size


func _on_loaded() -> void:
	_is_record = false
	_show_count()


func _show_count() -> void:
	var court: Court = _stage.court
	_is_record = _is_record and court.volley_count > 0
	if not is_visible_in_tree():
		return
	_volleys.text = str(court.volley_count)
	_meter.show_climb(court)
	_next_mark.text = Numbers.short(Court.get_mark(court.marks_reached + 1))
	_multiplier.text = Numbers.times(court.mark_multiplier) if court.mark_multiplier > 1.0 else ""
	var progression: ProgressionData = _save_manager.progression
	var best: Dictionary = {"count": Numbers.short(progression.best_volley)}
	var today: Dictionary = {"count": Numbers.short(progression.today_best_volley)}
	var lines: PackedStringArray = [
		Words.of("new best {count}", best) if _is_record else Words.of("best {count}", best),
		Words.of("today {count}", today),
	]
	_bests.text = "\n".join(lines)


func _on_rally_ended(volleys: int) -> void:
	if volleys == 0 or not is_visible_in_tree() or not _stage.reserve_tween():
		return
	if _tween:
		_tween.kill()
	_fallen.text = str(volleys)
	_fallen.modulate = modulate
	_fallen.show()
	var top: float = _volleys.position.y
	_tween = create_tween().set_parallel().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	_volleys.self_modulate.a = 0.0
	_tween.tween_property(_fallen, "position:y", top + FALL_DISTANCE, FALL_SECONDS).from(top)
	_tween.tween_property(_fallen, "self_modulate:a", 0.0, FALL_SECONDS).from(1.0)
	_tween.chain().tween_callback(_fallen.hide)
	_tween.tween_property(_volleys, "self_modulate:a", 1.0, FALL_SECONDS / 3.0)
