class_name LayoutForecast
extends RefCounted
## Simulates the layout that is on the court: briefly for a first figure, and then for a night.

const QUICK_SECONDS: float = 10.0 * 60.0
const NIGHT_SECONDS: float = 8.0 * 60.0 * 60.0

## A report, as `RallyStudy.get_report` gives it. It is empty until there is a first figure.
var report: Dictionary = {}
## Whether `report` is of a whole night.
var is_settled: bool = false

var _shop: CourtShop
var _has_started: bool = false
var _quick: RallyStudy
var _night: RallyStudy


func _init(shop: CourtShop) -> void:
	_shop = shop


## Only the first call does anything.
func start() -> void:
	if not _has_started:
		_has_started = true
		_quick = _shop.start_preview(null, QUICK_SECONDS)


## `collect` calls this after the first figure. Call it sooner if the layout may change by then.
func start_night() -> void:
	if _night == null:
		_night = _shop.start_preview(null, NIGHT_SECONDS)


func is_busy() -> bool:
	return not _has_started or _quick != null or _night != null


## Takes a finished study's report, and returns whether there was one.
func collect() -> bool:
	var study: RallyStudy = _night if _quick == null else _quick
	if study == null or not study.is_finished():
		return false
	report = study.get_report()
	is_settled = study == _night
	_quick = null
	if is_settled:
		_night = null
	else:
		start_night()
	return true
