extends Node
## An autoload for `cargo xtask bench launch`. Prints when the first frame was drawn, as JSON.


func _ready() -> void:
	await RenderingServer.frame_post_draw
	print(JSON.stringify({"unix_time": Time.get_unix_time_from_system()}, "", true, true))
	get_tree().quit()
