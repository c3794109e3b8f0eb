extends SceneTree
## Plays the main scene's shop from a new game to its last purchase for `cargo xtask tune
## --campaign`, as the buyer and as the builder. It prints one JSON message a line. The scene never
## enters the tree, so no save is opened.

const POLL_MSEC: int = 500


func _initialize() -> void:
	var path: String = OS.get_cmdline_user_args()[0]
	var request: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var game: Node = scene.instantiate()
	var shop: CourtShop = game.find_children("*", "CourtShop")[0]
	shop.save_manager.court.rng_seed = request["seed"]
	var seconds: float = request["hours"] * 3600.0
	var buyer: CourtCampaign = shop.start_campaign(seconds, request["orders"])
	var builder: CourtCampaign = shop.start_builder(seconds, request["finds"])
	if buyer and builder:
		while not (buyer.is_finished() and builder.is_finished()):
			print(JSON.stringify({"progress": (buyer.progress + builder.progress) / 2.0}))
			OS.delay_msec(POLL_MSEC)
		print(JSON.stringify({"campaign": [buyer.get_report(), builder.get_report()]}))
	game.free()
	quit()
