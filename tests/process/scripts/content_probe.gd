extends Node
## Prints every stored value of all that the shop holds.

var _seen = {}


func _ready():
	var game = load("res://main.tscn").instantiate()
	var shop = game.get_node("%Shop")
	_print("shop", [shop.items, shop.friends, shop.feats])
	game.free()
	get_tree().quit()


func _print(path, value):
	if value is Array:
		for index in value.size():
			_print("%s/%d" % [path, index], value[index])
	elif value is Texture2D or value is Script:
		print(path, " = ", value.resource_path)
	elif value is not Resource:
		print(path, " = ", value)
	elif not _seen.has(value):
		_seen[value] = true
		for property in value.get_property_list():
			if property.usage & PROPERTY_USAGE_STORAGE:
				_print(path.path_join(property.name), value.get(property.name))
