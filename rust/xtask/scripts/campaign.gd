extends SceneTree
## Plays the main scene's shop from a new game to its last purchase for `cargo xtask tune
## --campaign`, and prints one JSON message a line. The scene never enters the tree, so no save is
## opened.

const POLL_MSEC: int = 500


func _initialize() -> void:
	var path: String = OS.get_cmdline_user_args()[0]
	var request: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var game: Node = scene.instantiate()
	var shop: CourtShop = game.find_children("*", "CourtShop")[0]
	shop.save_manager.court.rng_seed = request["seed"]
	var campaign: CourtCampaign = shop.start_campaign(request["hours"] * 3600.0, request["orders"])
	while campaign and not campaign.is_finished():
		print(JSON.stringify({"progress": campaign.progress}))
		OS.delay_msec(POLL_MSEC)
	if campaign:
		print(JSON.stringify({"campaign": campaign.get_report()}))
	game.free()
	quit()
