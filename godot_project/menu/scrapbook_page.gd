extends MenuPage
## Every feat by chapter. It opens at the first page that is new.

const CARD: PackedScene = preload("res://scrapbook/page_card.tscn")
## Translated.
const CHAPTERS: PackedStringArray = [
	"Heights", "Friends", "Places", "By hand", "Oddities", "While you were away", "The last page"
]

var _cards: Array[PageCard] = []

@onready var _scroller: ScrollContainer = get_parent()


func _ready() -> void:
	save_manager.court.rally_ended.connect(queue_refresh.unbind(1))
	shop.page_earned.connect(queue_refresh.unbind(1))
	shop.changed.connect(queue_refresh)
	visibility_changed.connect(_on_visibility_changed)


func _on_visibility_changed() -> void:
	var first_new: int = _cards.find_custom(func(card: PageCard) -> bool: return card.is_new)
	if not is_visible_in_tree():
		for card: PageCard in _cards:
			card.is_new = false
	elif first_new >= 0:
		# Wrapped text has its final height only after two layout passes.
		var reveal: Callable = _scroller.ensure_control_visible.bind(_cards[first_new])
		get_tree().create_timer(0.05).timeout.connect(reveal)


func _update() -> void:
	var unseen: Array[CourtFeat] = UnseenPages.find(shop)
	for card: PageCard in _cards:
		card.is_new = card.is_new or card.feat in unseen
		card.refresh()
	(%PageCount as Label).text = Words.of(
		"{count} of {most} pages", {"count": shop.get_pages().size(), "most": _cards.size()}
	)
	UnseenPages.clear(shop)
	menu.scrapbook_seen.emit()


func _build() -> void:
	for chapter: int in CHAPTERS.size():
		var heading: Label = Label.new()
		heading.theme_type_variation = &"Section"
		heading.text = CHAPTERS[chapter]
		add_child(heading)
		for each: CourtFeat in shop.feats:
			var feat: Feat = each as Feat
			if feat and feat.chapter == chapter:
				var card: PageCard = CARD.instantiate()
				card.name = feat.id
				card.shop = shop
				card.feat = feat
				add_child(card)
				_cards.append(card)
