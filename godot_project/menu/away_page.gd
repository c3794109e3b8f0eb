extends MenuPage
## Reports on what was played offline, for the last few absences.

const CARD: PackedScene = preload("res://scrapbook/page_card.tscn")
const HEAD_SIZE: Vector2 = Vector2(34.0, 40.0)

## 0 is the newest.
var _age: int = 0
## Hidden and reused, never freed: see Containers.
var _gains: Dictionary[Friend, Label] = {}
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
	_show_friends(report)
	_show_pages(report)


func _show_friends(report: Dictionary) -> void:
	for label: Label in _gains.values():
		(label.get_parent() as Control).hide()
	for gain: Dictionary in report.friends:
		var friend: Friend = Friend.find(shop, gain.id)
		if friend:
			var label: Label = _gains[friend] if friend in _gains else _add_friend(friend)
			label.text = "%s\n%s" % [Words.of(friend.title), AwayWords.friend_gain(gain)]
			label.theme_type_variation = (
				&"SmallStrong" if gain.level > gain.level_before else &"Small"
			)
			(label.get_parent() as Control).show()


func _add_friend(friend: Friend) -> Label:
	var portrait: Portrait = Portrait.head_of(friend)
	portrait.clip_contents = true
	portrait.custom_minimum_size = HEAD_SIZE
	_gains[friend] = Label.new()
	_gains[friend].size_flags_horizontal = SIZE_EXPAND_FILL
	_gains[friend].autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	var row: HBoxContainer = HBoxContainer.new()
	row.size_flags_horizontal = SIZE_EXPAND_FILL
	row.add_child(portrait)
	row.add_child(_gains[friend])
	%Friends.add_child(row)
	return _gains[friend]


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
	menu.watch(save_manager.get_away_replay(_age), Words.translatable("While you were away"))
