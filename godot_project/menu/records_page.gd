extends VBoxContainer
## The player's bests and totals, over a larger plot of recent rallies.

@onready var _save_manager: SaveManager = (owner as Menu).save_manager


func _ready() -> void:
	(%RecordsPlot as RallyPlot).follow(_save_manager)
	_save_manager.court.volley_count_changed.connect(_refresh.unbind(1))
	visibility_changed.connect(_refresh)


func _refresh() -> void:
	if not is_visible_in_tree():
		return
	var progression: ProgressionData = _save_manager.progression
	var rate: float = progression.idle_fp_per_minute
	(%BestRally as Label).text = Numbers.short(progression.best_volley)
	(%BestToday as Label).text = Numbers.short(progression.today_best_volley)
	(%BestManual as Label).text = Numbers.short(progression.best_manual_volley)
	(%BestAuto as Label).text = Numbers.short(progression.best_auto_volley)
	(%LifetimeHits as Label).text = Numbers.short(progression.lifetime_hits)
	(%Rate as Label).text = Numbers.rate(rate) if rate > 0.0 else "not yet"
