extends MenuPage
## Reports on what was played offline, for the last few absences.

## `heading` is in English.
signal replay_requested(replay: CourtReplay, heading: String)

const CARD: PackedScene = preload("res://scrapbook/page_card.tscn")
const GAIN: PackedScene = preload("res://menu/friend_gain.tscn")

## 0 is the newest.
var _age: int = 0
var _gains: Dictionary[Friend, FriendGain] = {}
var _cards: Dictionary[CourtFeat, PageCard] = {}

@onready var _watch: Button = %Watch
@onready var _earlier: Button = %Earlier
@onready var _later: Button = %Later


func _ready() -> void:
	save_manager.welcome_back.connect(_show.bind(0).unbind(2))
	save_manager.away_played.connect(_show.bind(0).unbind(1))
	save_manager.loaded.connect(_show.bind(0))
	_earlier.pressed.connect(func() -> void: _show(_age + 1))
	_later.pressed.connect(func() -> void: _show(_age - 1))
	_watch.pressed.connect(_on_watch_pressed)


func _show(age: int) -> void:
	_age = age
	refresh()


func _update() -> void:
	var reports: Array[Dictionary] = save_manager.get_away_reports()
	var is_waiting: bool = save_manager.absences_waiting > 0 and not save_manager.read_only
	(%Waiting as Label).visible = is_waiting
	(%Never as Label).visible = reports.is_empty() and not is_waiting
	(%Account as Control).visible = not reports.is_empty() and not is_waiting
	if not (%Account as Control).visible:
		return
	_age = clampi(_age, 0, reports.size() - 1)
	var report: Dictionary = reports[_age]
	for button: Button in [_earlier, _later]:
		button.visible = reports.size() > 1
	_earlier.disabled = _age == reports.size() - 1
	_later.disabled = _age == 0
	(%Heading as Label).text = AwayWords.heading(report)
	(%Cap as Label).text = AwayWords.cap(report)
	(%Totals as Label).text = AwayWords.totals(report)
	(%Plot as ClimbPlot).report = report
	(%Highest as Label).text = AwayWords.highest(report)
	(%Fall as Label).text = AwayWords.fall(report, Friend.find(shop, report.dropped_by))
	_watch.visible = save_manager.get_away_replay(_age) != null
	(%Toys as Label).text = AwayWords.toys(report, shop)
	for part: Label in [%ToysTitle, %Toys]:
		part.visible = not (%Toys as Label).text.is_empty()
	_show_friends(report)
	_show_pages(report)


func _show_friends(report: Dictionary) -> void:
	for row: FriendGain in _gains.values():
		row.hide()
	for gain: Dictionary in report.friends:
		var friend: Friend = Friend.find(shop, gain.id)
		if friend:
			if friend not in _gains:
				_gains[friend] = GAIN.instantiate()
				%Friends.add_child(_gains[friend])
			_gains[friend].describe(friend, gain)
			_gains[friend].show()


func _show_pages(report: Dictionary) -> void:
	(%NoPages as Label).show()
	for feat: CourtFeat in shop.feats:
		var is_new: bool = feat is Feat and feat.id in report.pages
		if is_new and feat not in _cards:
			_cards[feat] = CARD.instantiate()
			_cards[feat].shop = shop
			_cards[feat].feat = feat
			%NewPages.add_child(_cards[feat])
		if feat in _cards:
			_cards[feat].visible = is_new
			_cards[feat].refresh()
		if is_new:
			(%NoPages as Label).hide()


func _on_watch_pressed() -> void:
	replay_requested.emit(
		save_manager.get_away_replay(_age), Words.translatable("While you were away")
	)
