@abstract class_name MenuPage
extends VBoxContainer
## A page of the Menu. It is built when first shown, and does no work while hidden.

var _is_built: bool = false
var _is_refresh_queued: bool = false

@onready var menu: Menu = owner
@onready var shop: CourtShop = menu.shop
@onready var save_manager: SaveManager = menu.save_manager
@onready var settings: Settings = menu.settings


func _init() -> void:
	visibility_changed.connect(refresh)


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
