extends VBoxContainer
## Every feat by chapter. It opens at the first page that is new.

const CARD: PackedScene = preload("res://scrapbook/page_card.tscn")
## Translated.
const CHAPTERS: PackedStringArray = [
	"Heights", "Friends", "Places", "By hand", "Oddities", "While you were away", "The last page"
]

## Made when the page is first shown.
var _cards: Array[PageCard] = []

@onready var _menu: Menu = owner
@onready var _shop: CourtShop = _menu.shop
@onready var _scroller: ScrollContainer = get_parent()


func _ready() -> void:
	_shop.save_manager.court.rally_ended.connect(set_process.bind(true).unbind(1))
	_shop.page_earned.connect(set_process.bind(true).unbind(1))
	_shop.changed.connect(set_process.bind(true))
	visibility_changed.connect(_on_visibility_changed)


## Once a frame, however many rallies ended in it.
func _process(_delta: float) -> void:
	set_process(false)
	if is_visible_in_tree():
		_refresh()


func _on_visibility_changed() -> void:
	if not is_visible_in_tree():
		return
	if _cards.is_empty():
		_add_cards()
	for card: PageCard in _cards:
		card.is_new = false
	_refresh()
	var first_new: int = _cards.find_custom(func(card: PageCard) -> bool: return card.is_new)
	if first_new >= 0:
		# Wrapped text has its height only after two layouts.
		var tree: SceneTree = get_tree()
		var reveal: Callable = _scroller.ensure_control_visible.bind(_cards[first_new])
		tree.create_timer(0.05).timeout.connect(reveal)


func _refresh() -> void:
	var unseen: Array[CourtFeat] = UnseenPages.find(_shop)
	for card: PageCard in _cards:
		card.is_new = card.is_new or card.feat in unseen
		card.refresh()
	(%PageCount as Label).text = Words.of(
		"{count} of {most} pages", {"count": _shop.get_pages().size(), "most": _cards.size()}
	)
	UnseenPages.clear(_shop)
	_menu.scrapbook_seen.emit()


func _add_cards() -> void:
	for chapter: int in CHAPTERS.size():
		var heading: Label = Label.new()
		heading.theme_type_variation = &"Section"
		heading.text = CHAPTERS[chapter]
		add_child(heading)
		for each: CourtFeat in _shop.feats:
			var feat: Feat = each as Feat
			if feat and feat.chapter == chapter:
				var card: PageCard = CARD.instantiate()
				card.name = feat.id
				card.shop = _shop
				card.feat = feat
				add_child(card)
				_cards.append(card)
