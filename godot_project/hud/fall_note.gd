class_name FallNote
extends PanelContainer
## Shows a finished rally's count and earnings for a few seconds, unless it was short.

## A rally this close to the best is a near miss.
const NEAR_SHARE: float = 0.88
## A rally under this share of the recent median is short, however many marks it passed.
const SHORT_SHARE: float = 0.6

var _has_set_record: bool = false
## Today's best as this rally began.
var _best_today: int = 0
## The bests by hand and on auto-play as it began.
var _best_manual: int = 0
var _best_auto: int = 0

@onready var _stage: Stage = (owner as Hud).stage
@onready var _save_manager: SaveManager = (owner as Hud).save_manager
@onready var _headline: Label = %FallHeadline
@onready var _total: Label = %FallTotal
@onready var _time: Timer = $Time


func _ready() -> void:
	add_theme_stylebox_override(&"panel", get_theme_stylebox(&"normal", &"Note"))
	_stage.court.rally_ended.connect(_on_rally_ended)
	_stage.court.volley_count_changed.connect(_on_count_changed)
	_save_manager.record_set.connect(func(_best: int) -> void: _has_set_record = true)
	_save_manager.loaded.connect(hide)
	_save_manager.loaded.connect(_start_rally)
	_time.timeout.connect(hide)
	_start_rally()


func _start_rally() -> void:
	_has_set_record = false
	_best_today = _save_manager.progression.today_best_volley
	_best_manual = _save_manager.progression.best_manual_volley
	_best_auto = _save_manager.progression.best_auto_volley


## Midnight and a restore both lower today's best in the middle of a rally.
func _on_count_changed(count: int) -> void:
	if count > 0:
		_best_today = mini(_best_today, _save_manager.progression.today_best_volley)


func _on_rally_ended(volleys: int) -> void:
	if volleys >= Court.get_mark(1) and _stage.shows_events() and not _stage.is_ribbon:
		var headline: String = _get_headline(volleys)
		if headline or not _is_short(volleys):
			_show(headline, volleys)
	_start_rally()


func _get_headline(volleys: int) -> String:
	var best: int = _save_manager.progression.best_volley
	if volleys == best and _has_set_record:
		return Words.of("A new record!")
	if _save_manager.progression.best_auto_volley > _best_auto:
		return Words.of("Your best on auto-play!")
	if _save_manager.progression.best_manual_volley > _best_manual:
		return Words.of("Your best by hand!")
	if volleys == best:
		return Words.of("Level with your best!")
	var is_best_today: bool = (
		volleys > _best_today and volleys == _save_manager.progression.today_best_volley
	)
	if volleys < best and volleys >= NEAR_SHARE * best:
		var opening: String = Words.of("Best today!") if is_best_today else Words.of("So close!")
		var gap: Dictionary = {"opening": opening, "count": Numbers.short(best - volleys)}
		return Words.of("{opening} {count} short of the record", gap)
	return Words.of("Best today!") if is_best_today else ""


func _is_short(volleys: int) -> bool:
	var recent: PackedInt64Array = _save_manager.progression.recent_rallies
	recent.sort()
	return not recent.is_empty() and volleys < SHORT_SHARE * recent[recent.size() >> 1]


func _show(headline: String, volleys: int) -> void:
	var earned: int = Numbers.to_count(_stage.court.last_rally_friendship)
	_headline.text = headline
	_headline.visible = not headline.is_empty()
	_total.text = Words.plural(
		"{count} volley, +{amount} friendship",
		"{count} volleys, +{amount} friendship",
		volleys,
		{"amount": Numbers.short(earned)}
	)
	show()
	(get_parent() as NoteStack).refit()
	_time.start()
