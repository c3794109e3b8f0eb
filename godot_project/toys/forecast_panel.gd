class_name ForecastPanel
extends HFlowContainer
## What a night would be like with the layout that the player began with, and with the present one.

## How long a figure takes to glide to a new value.
const GLIDE_SECONDS: float = 0.35
const FIRST_RALLY_WEIGHT: float = 0.35
const UNSETTLED_ALPHA: float = 0.6
## An idle rate that is further than this from a night's figure is still that of an earlier layout.
const STALE_SHARE: float = 0.15

var before: LayoutForecast
var after: LayoutForecast

## Settled forecasts by `Arranger.get_choices`, so that undo brings back the same figures.
var _known: Dictionary[Dictionary, LayoutForecast] = {}
var _choices: Dictionary
var _changed_in_frame: int = 0
## The idle rate that other pages show for the first layout. The forecast gives only its change.
var _rate: float
## The income and the usual rally on show, as ratios to those of `before`.
var _ratios: Vector2 = Vector2.ONE:
	set(value):
		_ratios = value
		_show_ratios()
var _tween: Tween

@onready var _arranger: Arranger = owner
@onready var _shop: CourtShop = _arranger.shop


func _ready() -> void:
	_choices = _arranger.get_choices()
	before = LayoutForecast.new(_shop)
	before.start()
	before.start_night()
	after = before
	_known[_choices] = before
	_shop.save_manager.idle_rate_changed.connect(_on_rate_changed)
	_arranger.changed.connect(_follow_layout)
	_on_rate_changed(_shop.save_manager.progression.idle_fp_per_minute)


func _process(_delta: float) -> void:
	# A frame after a change, the old study and the save have left a core free.
	if Engine.get_process_frames() > _changed_in_frame:
		after.start()
	var has_news: bool = before.collect()
	if (after.collect() or has_news) and before.report and after.report:
		_glide()
		_show()
	set_process(before.is_busy() or after.is_busy())


func _on_rate_changed(rate: float) -> void:
	if after == before:
		_rate = rate
	_show()


func _follow_layout() -> void:
	var choices: Dictionary = _choices if _arranger.held else _arranger.get_choices()
	if choices == _choices:
		return
	if after.is_settled:
		_known[_choices] = after
	_choices = choices
	_changed_in_frame = Engine.get_process_frames()
	after = _known[_choices] if _choices in _known else LayoutForecast.new(_shop)
	set_process(true)
	if before.report and after.report:
		_glide()
	_show()


func _glide() -> void:
	var ratios: Vector2 = Vector2(_ratio("friendship_per_minute"), _ratio("median"))
	# A first figure has only a dozen rallies in it, so it moves the usual rally just part of the way.
	if not after.is_settled:
		ratios.y = lerpf(_ratios.y, ratios.y, FIRST_RALLY_WEIGHT)
	if _tween:
		_tween.kill()
	if _arranger.stage.reduced_motion:
		_ratios = ratios
	else:
		_tween = create_tween().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
		_tween.tween_property(self, "_ratios", ratios, GLIDE_SECONDS)


func _ratio(figure: String) -> float:
	return after.report[figure] / float(before.report[figure]) if before.report[figure] else 1.0


func _show() -> void:
	if before.report.is_empty():
		return
	_show_ratios()
	for figure: Label in [%Income, %Rally, %Chain, %Wishes]:
		figure.modulate.a = 1.0 if after.is_settled else UNSETTLED_ALPHA
	# A night's best cannot be told from a few minutes, so these keep their last values meanwhile.
	if after.is_settled:
		(%Chain as Label).text = Numbers.whole(after.report.longest_chain)
		(%Wishes as Label).text = WishWords.forecast(_shop, after.report)
		(%Wishes as Label).visible = not (%Wishes as Label).text.is_empty()


func _show_ratios() -> void:
	var simulated: float = before.report.friendship_per_minute
	var is_stale: bool = before.is_settled and absf(_rate - simulated) > STALE_SHARE * simulated
	var income: float = simulated if is_stale or _rate <= 0.0 else _rate
	(%Income as Label).text = _describe("friendship_per_minute", income, _ratios.x)
	(%Rally as Label).text = _describe("median", before.report.median, _ratios.y)


func _describe(figure: String, value: float, ratio: float) -> String:
	if after == before:
		return _round(value)
	var figures: Dictionary = {
		"before": _round(value), "after": _round(value * ratio), "change": ShopWords.change(ratio)
	}
	if ShopWords.is_noise(figure, ratio):
		return Words.of("{before}, about the same", figures)
	return Words.of("{before} to {after} ({change})", figures)


func _round(value: float) -> String:
	return Numbers.whole(roundi(value)) if value < 100.0 else ShopWords.roughly(value)
