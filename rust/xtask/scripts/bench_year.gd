extends SceneTree
## Plays a year for `cargo xtask bench away`, and prints the bytes of its files as JSON.

const DAYS: int = 365
const DAY_SECONDS: float = 86_400.0
## By hand, and then on auto-play.
const TICKS_A_DAY: Array[int] = [60 * 60, 30 * 60 * 60]


func _initialize() -> void:
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var game: Node = scene.instantiate()
	root.add_child(game)
	await process_frame
	var shop: CourtShop = game.find_children("*", "CourtShop")[0]
	var save_manager: SaveManager = shop.save_manager
	var court: Court = save_manager.court
	# Hidden, as when minimized, the art does not follow each hit.
	(court.get_parent() as Node2D).hide()
	(game.get_node("%Hud") as Control).hide()
	for _day: int in DAYS:
		for mode: int in TICKS_A_DAY.size():
			court.get_paddle(Paddle.PLAYER).is_idle = mode == 1
			court.advance(TICKS_A_DAY[mode])
		save_manager.clock_offset += DAY_SECONDS
		await save_manager.away_played
		for item: CourtShopItem in shop.items.filter(shop.can_buy):
			shop.buy(item)
	save_manager.save()
	var replays: Array[int] = []
	for file: String in DirAccess.get_files_at("user://"):
		if ".replay-" in file:
			replays.append(FileAccess.get_size("user://" + file))
	var save: int = FileAccess.get_size(save_manager.save_path)
	print(JSON.stringify({"save": save, "replays": replays, "pages": shop.get_pages().size()}))
	quit()
