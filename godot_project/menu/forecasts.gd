class_name Forecasts
extends RefCounted
## Simulates the court with each shop item, one item at a time, on a background thread.

## The fullest court ends about 50 rallies an hour, and a median needs hundreds.
const SECONDS: float = 6.0 * 60.0 * 60.0

var _shop: CourtShop
## Keyed by item. The null key is the court with no change.
var _reports: Dictionary = {}
var _study: RallyStudy
var _studied: CourtShopItem


func _init(shop: CourtShop) -> void:
	_shop = shop


## Empty until it has been measured.
func report(item: CourtShopItem) -> Dictionary:
	return _reports.get(item, {})


func is_busy() -> bool:
	return _study != null


## Keeps a finished study's report, and returns whether there was one.
func collect() -> bool:
	if _study == null or not _study.is_finished():
		return false
	_reports[_studied] = _study.get_report()
	_study = null
	return true


## Starts on the first of these that has not been measured, unless it is busy.
func measure_next(items: Array[CourtShopItem]) -> void:
	for item: CourtShopItem in items:
		if _study == null and not _reports.has(item):
			_studied = item
			_study = _shop.start_preview(item, SECONDS)
			if _study == null:
				_reports[item] = {}


func cancel() -> void:
	_study = null


func forget() -> void:
	cancel()
	_reports.clear()
