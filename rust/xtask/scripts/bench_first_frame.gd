extends Node
## An autoload for `cargo xtask bench launch`. Prints the Unix time of the first frame.


func _ready() -> void:
	await RenderingServer.frame_post_draw
	print("%f" % Time.get_unix_time_from_system())
	get_tree().quit()
