extends "../support/suite.gd"
## What f16cd0e offered to scripts, and the files that it wrote for players.

const RELEASED = "f16cd0e/"


func test_every_member_is_still_there_with_its_types_and_default():
	var released = fixture(RELEASED + "members.json")
	for type in released:
		var members = _members(type)
		for member in released[type]:
			check(member in members, "%s has lost: %s" % [type, member])


func test_its_save_opens_whole():
	var save = fixture(RELEASED + "save.json")
	_copy("save.json")
	game = load("res://main.tscn").instantiate()
	saves = game.get_node("%SaveManager")
	# No time has passed since it was written.
	saves.clock_offset = save.last_quit_at - Time.get_unix_time_from_system()
	court = game.get_node("%Court")
	court.running = false
	add_child(game)
	shop = game.get_node("%Shop")
	check(saves.save())
	for field in save.keys().filter(func(field): return not field in ["version", "last_quit_at"]):
		same([field, read_save()[field]], [field, save[field]])
	same([shop.get_venue().id, court.get_balls().size(), shop.balls_in_play], ["ridge", 3, 2])
	check(court.get_paddle(Paddle.PLAYER).is_idle)


func test_its_settings_open_whole():
	_copy("settings.cfg")
	await add_game()
	var expected = {
		"volume": 0.25,
		"mute_when_unfocused": false,
		"auto_play_when_away": false,
		"frame_cap": 120,
		"interface_scale": 1.2,
		"reduced_motion": true,
		"companion_on_top": false,
		"companion_rect": Rect2i(40, 50, 384, 256),
		"has_steered": true,
		"has_toggled": true,
	}
	for setting in expected:
		same([setting, settings().get(setting)], [setting, expected[setting]])
	same(KeyBindings.key_names("toggle_auto_play"), PackedStringArray(["J"]))
	settings().change(&"keys", {})


func _copy(file):
	DirAccess.copy_absolute(in_repo("tests/fixtures/" + RELEASED + file), "user://" + file)


func _members(type):
	var members = ["extends " + ClassDB.get_parent_class(type)]
	var fresh = ClassDB.instantiate(type)
	for title in ClassDB.class_get_integer_constant_list(type, true):
		members.append("const %s = %d" % [title, ClassDB.class_get_integer_constant(type, title)])
	for property in ClassDB.class_get_property_list(type, true):
		if property.type != TYPE_NIL:
			var value = fresh.get(property.name)
			var shown = value.get_class() if value is Object else str(value)
			members.append("var %s: %s = %s" % [property.name, _type(property), shown])
			if property.usage & PROPERTY_USAGE_STORAGE:
				members.append("stored " + property.name)
	for method in ClassDB.class_get_method_list(type, true):
		if not method.name.begins_with("_") or method.flags & METHOD_FLAG_VIRTUAL:
			var parts = [_signature(method), method.default_args, _type(method.return)]
			members.append("func %s %s -> %s" % parts)
	for each in ClassDB.class_get_signal_list(type, true):
		members.append("signal " + _signature(each))
	if fresh is Node:
		fresh.free()
	return members


func _signature(callable):
	return "%s(%s)" % [callable.name, ", ".join(callable.args.map(_type))]


func _type(value):
	return str(value.class_name) if value.class_name else type_string(value.type)
