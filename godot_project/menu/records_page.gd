extends MenuPage
## The player's bests and totals, their replays, and a larger plot of recent rallies.

## `heading` is in English.
signal replay_requested(replay: CourtReplay, heading: String)

@onready var _watch_manual: Button = %WatchManual
@onready var _watch_auto: Button = %WatchAuto


func _ready() -> void:
	(%RecordsPlot as RallyPlot).follow(save_manager)
	save_manager.court.volley_count_changed.connect(refresh.unbind(1))
	save_manager.best_replay_changed.connect(refresh)
	save_manager.away_played.connect(refresh.unbind(1))
	save_manager.idle_rate_changed.connect(refresh.unbind(1))
	_watch_manual.pressed.connect(_watch.bind(true))
	_watch_auto.pressed.connect(_watch.bind(false))


func _update() -> void:
	var progression: ProgressionData = save_manager.progression
	var rate: float = progression.idle_fp_per_minute
	(%BestRally as RecordRow).value = Numbers.short(progression.best_volley)
	(%BestToday as RecordRow).value = Numbers.short(progression.today_best_volley)
	(%BestManual as RecordRow).value = Numbers.short(progression.best_manual_volley)
	(%BestAuto as RecordRow).value = Numbers.short(progression.best_auto_volley)
	(%BestAway as RecordRow).value = Numbers.short(progression.best_away_volley)
	(%LifetimeHits as RecordRow).value = Numbers.short(progression.lifetime_hits)
	(%Rate as RecordRow).value = Numbers.rate(rate) if rate > 0.0 else Words.of("not yet")
	_offer_replay(_watch_manual, true)
	_offer_replay(_watch_auto, false)


## Shows the replay's own count, as the record may be older than any replay, or still in play.
func _offer_replay(button: Button, by_hand: bool) -> void:
	var replay: CourtReplay = save_manager.get_best_replay(by_hand)
	button.visible = replay != null
	if replay:
		var facts: Dictionary = {
			"count": Numbers.short(replay.volleys), "date": Dates.day(replay.ended_at)
		}
		button.text = (
			Words.of("{count} by hand", facts)
			if by_hand
			else Words.of("{count} on auto-play", facts)
		)
		button.tooltip_text = Words.of("Watch the end of it. Played on {date}.", facts)


func _watch(by_hand: bool) -> void:
	replay_requested.emit(
		save_manager.get_best_replay(by_hand),
		Words.translatable("Best by hand") if by_hand else Words.translatable("Best on auto-play")
	)
