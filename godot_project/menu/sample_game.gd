extends Node
## A game on auto-play for a menu page that is run by itself. It has the main scene's shop, and a
## temporary save. It never writes the player's save or settings.

const FRIENDSHIP: float = 20_000.0

var shop: CourtShop
var settings: Settings

var _folder: DirAccess = DirAccess.create_temp("idle-court-sample")


func _init() -> void:
	var main: Node = (load("res://main.tscn") as PackedScene).instantiate()
	shop = main.get_node("%Shop")
	settings = main.get_node("%Settings")
	var court: Court = Court.new()
	court.config = (main.get_node("%Court") as Court).config
	court.hide()
	for part: Node in [Ball.new(), Paddle.new(), Paddle.new()]:
		court.add_child(part)
	add_child(court)
	var saves: SaveManager = shop.save_manager
	saves.court = court
	saves.save_path = _folder.get_current_dir().path_join("save.json")
	settings.stop_writing()
	for part: Node in [settings, saves, shop]:
		part.owner = null
		main.remove_child(part)
		add_child(part)
	main.free()


func _ready() -> void:
	shop.save_manager.court.get_paddle(Paddle.PLAYER).is_idle = true
	shop.save_manager.award(FRIENDSHIP)
