@abstract class_name MenuPage
extends ScrollContainer
## A page of the Menu. It is built when first shown, and does no work while hidden.
## Run by itself from the editor, it shows a SampleGame.

## Not preloaded, as it is made from the main scene, which leads back here.
const SAMPLE_GAME: String = "res://menu/sample_game.gd"

@export var title: String
@export var icon: Texture2D
@export var shop: CourtShop
@export var settings: Settings

var _is_built: bool = false
var _is_refresh_queued: bool = false

@onready var save_manager: SaveManager = shop.save_manager


func _init() -> void:
	visibility_changed.connect(refresh)
	ready.connect(refresh)


func _enter_tree() -> void:
	if shop == null:
		var sample: Node = (load(SAMPLE_GAME) as GDScript).new()
		add_child(sample)
		shop = sample.get(&"shop")
		settings = sample.get(&"settings")


func refresh() -> void:
	_is_refresh_queued = false
	if is_node_ready() and is_visible_in_tree():
		if not _is_built:
			_is_built = true
			_build()
		_update()


## Refreshes once at the end of the frame, as one frame can hold many rallies.
func queue_refresh() -> void:
	if not _is_refresh_queued:
		_is_refresh_queued = true
		refresh.call_deferred()


func _build() -> void:
	pass


@abstract func _update() -> void
