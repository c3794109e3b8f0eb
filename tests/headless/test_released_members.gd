extends "../support/suite.gd"
## What each release offered to scripts is still there, unless the changelog has its upgrade step.


func test_every_member_is_still_there_with_its_types_and_default():
	var changelog = FileAccess.get_file_as_string(in_repo("CHANGELOG.md"))
	var pattern = RegEx.create_from_string("^\\w+ ((?:[gs]et_)?(\\w+))")
	for release in ["f16cd0e", "ac7ecd8"]:
		var released = fixture(release + "/members.json")
		for type in released:
			var members = _members(type)
			for member in released[type]:
				# An accessor goes with its property.
				var is_listed = Array(pattern.search(member).strings).any(
					func(title): return "### `%s.%s` is removed" % [type, title] in changelog
				)
				check(member in members or is_listed, "%s has lost: %s" % [type, member])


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


## An enum counts as the int that it was released as, since a script can still use one.
func _type(value):
	return str(value.class_name) if value.type == TYPE_OBJECT else type_string(value.type)
