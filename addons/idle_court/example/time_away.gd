extends CenterContainer
## Time away for a game with no court. Mills grind flour, and go on while the game is closed.

const MILL_PRICE: int = 10
const FLOUR_A_SECOND: float = 1.0

## A field of our own in the save. A load replaces `custom`, so it is read from there each time.
var _mills: int:
	get:
		return _saves.progression.custom.get("mills", 1)
	set(mills):
		_saves.progression.custom["mills"] = mills

@onready var _saves: SaveManager = $SaveManager
@onready var _stock: Label = $Rows/Stock
@onready var _build: Button = $Rows/Build
@onready var _skip: Button = $Rows/Skip
@onready var _news: Label = $Rows/News


func _ready() -> void:
	_saves.welcome_back.connect(_welcome)
	_saves.save_problem.connect(_news.set_text)
	_build.pressed.connect(_build_mill)
	_skip.pressed.connect(func() -> void: _saves.clock_offset += 3600.0)


func _process(delta: float) -> void:
	# `true` makes it idle income, whose rate is what time away pays.
	_saves.award(_mills * FLOUR_A_SECOND * delta, true)
	var progress: ProgressionData = _saves.progression
	var rate: float = progress.idle_fp_per_minute
	_stock.text = "Flour %d    Mills %d\n" % [progress.soul_balance, _mills]
	_stock.text += "Time away pays %.0f a minute" % rate if rate else "Measuring for 10 seconds"
	_build.text = "Build a mill for %d" % (MILL_PRICE * _mills)
	_build.disabled = progress.soul_balance < MILL_PRICE * _mills
	_skip.disabled = rate == 0.0


func _build_mill() -> void:
	if not _saves.spend(MILL_PRICE * _mills):
		return
	# The rate is a mean of ten minutes, and would otherwise take that long to catch up.
	_saves.scale_idle_rate((_mills + 1.0) / _mills)
	_mills += 1
	_saves.save_in_background()


func _welcome(flour: int, seconds_away: int) -> void:
	_news.text = "In %.0f minutes away, the mills ground %d flour." % [seconds_away / 60.0, flour]
	# Left ahead, the clock would stamp the save with a time that has not come yet.
	_saves.clock_offset = 0.0
