class_name PageCard
extends PanelContainer
## One page: its picture, words and date, or a hint at what would earn it.

const ENDING_HEIGHT: float = 170.0

@export var shop: CourtShop
@export var feat: Feat

var is_new: bool = false

@onready var _picture: FeatPicture = %Picture
@onready var _progress: ProgressBar = %Progress


func _enter_tree() -> void:
	(%Picture as FeatPicture).feat = feat


func _ready() -> void:
	focus_entered.connect(queue_redraw)
	focus_exited.connect(queue_redraw)
	refresh()


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


func refresh() -> void:
	var date: int = shop.get_page_date(feat)
	var is_earned: bool = date >= 0
	var title: Label = %Title
	var footer: Label = %Footer
	_picture.is_earned = is_earned
	title.text = feat.title
	title.visible = is_earned
	(%New as Label).visible = is_earned and is_new
	(%Words as Label).text = feat.description if is_earned else feat.hint
	accessibility_name = (Words.titled(
		title.text if is_earned else Words.translatable("Not earned"),
		Words.of((%Words as Label).text)
	))
	var goal: int = shop.get_feat_goal(feat)
	var progress: int = shop.get_feat_progress(feat)
	var is_by_luck: bool = feat.measure in [CourtFeat.ONE_SHORT, CourtFeat.SAME_TWICE]
	var is_steady: bool = not (
		feat.counts_in_rally() or is_by_luck or feat.measure == CourtFeat.SECONDS_AWAY
	)
	_progress.visible = not is_earned and is_steady and goal > 1
	_progress.value = float(progress) / maxi(goal, 1)
	footer.visible = is_earned or _progress.visible
	footer.text = (Dates.day(date) if is_earned else _describe_progress(progress, goal))
	var is_wide: bool = is_earned and feat.chapter == Feat.Chapter.ENDING
	(%Row as BoxContainer).vertical = is_wide
	_picture.custom_minimum_size.y = ENDING_HEIGHT if is_wide else _picture.custom_minimum_size.x


## It says whether time away counts, as a night has far more hits than these figures show.
func _describe_progress(progress: int, goal: int) -> String:
	var figure: Dictionary = {"progress": Words.out_of(progress, goal)}
	match feat.measure:
		CourtFeat.OWNED, CourtFeat.OTHER_PAGES, CourtFeat.WISHES:
			return figure.progress
		CourtFeat.BEST_AWAY:
			return Words.of("{progress}. Only time away counts", figure)
		CourtFeat.FRIEND_LEVEL:
			return Words.of("{progress}. Time away counts a little", figure)
	return Words.of("{progress}. Time away does not count", figure)
