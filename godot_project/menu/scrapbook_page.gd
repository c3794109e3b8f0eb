extends MenuPage
## The feats, one chapter at a time. It opens at the first page that is new.

signal seen
signal ending_requested

const CARD: PackedScene = preload("res://scrapbook/page_card.tscn")
const NEW_ICON: Texture2D = preload("res://art/icons/star.svg")
## Translated.
const CHAPTERS: PackedStringArray = [
	"Heights",
	"Friends",
	"Places",
	"By hand",
	"Oddities",
	"While you were away",
	"Toys and visitors",
	"The last page"
]

var chapter: int = 0:
	set(value):
		chapter = value
		refresh()

## A card is made when its chapter is first shown.
var _cards: Dictionary[CourtFeat, PageCard] = {}
## The pages that were unseen when this opened, or were earned since.
var _new: Array[CourtFeat] = []


func _ready() -> void:
	save_manager.court.rally_ended.connect(queue_refresh.unbind(1))
	shop.page_earned.connect(queue_refresh.unbind(1))
	shop.changed.connect(queue_refresh)
	(%WatchEnding as Button).pressed.connect(ending_requested.emit)
	visibility_changed.connect(_on_visibility_changed)


func _on_visibility_changed() -> void:
	if not is_visible_in_tree():
		_new.clear()
	elif _new and _new[0] is Feat:
		chapter = (_new[0] as Feat).chapter
		# Wrapped text has its final height only after two layout passes.
		get_tree().create_timer(0.05).timeout.connect(ensure_control_visible.bind(_cards[_new[0]]))


func _build() -> void:
	for index: int in CHAPTERS.size():
		var button: Button = Button.new()
		button.toggle_mode = true
		button.add_theme_font_size_override(&"font_size", 14)
		button.pressed.connect(func() -> void: chapter = index)
		%Chapters.add_child(button)
		# Left to itself, Godot skips a button when the rows are ragged.
		if index > 0:
			var previous: Button = %Chapters.get_child(index - 1)
			previous.focus_neighbor_right = previous.get_path_to(button)
			button.focus_neighbor_left = button.get_path_to(previous)


func _update() -> void:
	_new.append_array(UnseenPages.find(shop))
	UnseenPages.clear(shop)
	var feats: Array[Feat] = []
	feats.assign(shop.feats.filter(func(feat: CourtFeat) -> bool: return feat is Feat))
	for feat: Feat in feats:
		_update_card(feat)
	var earned: Array[CourtFeat] = shop.get_pages()
	for button: Button in %Chapters.get_children():
		var index: int = button.get_index()
		var own: Array[Feat] = feats.filter(func(feat: Feat) -> bool: return feat.chapter == index)
		var tally: Array = [Words.of(CHAPTERS[index]), own.filter(earned.has).size(), own.size()]
		button.text = "%s %d/%d" % tally
		button.icon = NEW_ICON if own.any(_new.has) else null
		button.theme_type_variation = &"StrongButton" if index == chapter else &""
		button.set_pressed_no_signal(index == chapter)
	(%WatchEnding as Button).visible = chapter == Feat.Chapter.ENDING and earned.any(Feat.is_last)
	(%PageCount as Label).text = Words.of(
		"{count} of {most} pages", {"count": earned.size(), "most": feats.size()}
	)
	seen.emit()


func _update_card(feat: Feat) -> void:
	if feat.chapter == chapter and feat not in _cards:
		_cards[feat] = CARD.instantiate()
		_cards[feat].name = feat.id
		_cards[feat].shop = shop
		_cards[feat].feat = feat
		%Cards.add_child(_cards[feat])
	if feat in _cards:
		_cards[feat].visible = feat.chapter == chapter
		_cards[feat].is_new = feat in _new
		_cards[feat].refresh()
