extends SceneTree
## Prints the language that the game would start in.


func _initialize():
	print("Language: ", Language.closest(Language.launch_locale))
	quit()
