extends SceneTree
## Prints the licences of the engine and of what it contains.


func _initialize() -> void:
	print(Engine.get_license_text())
	for component: Dictionary in Engine.get_copyright_info():
		for part: Dictionary in component["parts"]:
			var holders: PackedStringArray = part["copyright"]
			print("%s (%s): %s" % [component["name"], part["license"], "; ".join(holders)])
	var licences: Dictionary = Engine.get_license_info()
	for title: String in licences:
		print("\n%s\n\n%s" % [title, licences[title]])
	quit()
