extends SceneTree
## One launch for `cargo xtask bench away`. Prints the seconds from the engine's start to the first
## frame, and from there to the report of any absence, as a line of JSON.


func _initialize() -> void:
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var game: Node = scene.instantiate()
	var save_manager: SaveManager = game.find_children("*", "SaveManager")[0]
	root.add_child(game)
	await RenderingServer.frame_post_draw
	var first_frame: float = Time.get_ticks_usec() / 1e6
	var has_absence: bool = save_manager.absences_waiting > 0
	if has_absence:
		await save_manager.away_played
	var report: float = Time.get_ticks_usec() / 1e6 - first_frame
	print(JSON.stringify({"first_frame": first_frame, "report": report if has_absence else 0.0}))
	quit()
