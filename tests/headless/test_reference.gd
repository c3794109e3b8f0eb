extends "../support/suite.gd"
## The class reference is also the F1 help, so it must keep up with the classes.

var _sections = {}
var _icons = ConfigFile.new()


func before():
	var page = FileAccess.get_file_as_string(in_repo("docs/reference.md"))
	for section in page.split("\n## ").slice(1):
		_sections[section.get_slice("\n", 0)] = section
	_icons.load("res://addons/idle_court/idle_court.gdextension")


func _members(type):
	var properties = ClassDB.class_get_property_list(type, true)
	var names = Array(ClassDB.class_get_integer_constant_list(type, true))
	var accessors = []
	for property in properties.filter(func(each): return each.type != TYPE_NIL):
		names.append(property.name)
		accessors.append(str(ClassDB.class_get_property_getter(type, property.name)))
		accessors.append(str(ClassDB.class_get_property_setter(type, property.name)))
	for member in ClassDB.class_get_method_list(type, true):
		if not (member.name in accessors or member.name.begins_with("_")):
			names.append(member.name)
	return names + ClassDB.class_get_signal_list(type, true).map(func(each): return each.name)


func test_every_class_has_an_icon_and_every_member_a_row():
	var row = RegEx.create_from_string(r"(?m)^\| `([A-Za-z]\w*)")
	same(_sections.size(), _icons.get_section_keys("icons").size())
	for type in _icons.get_section_keys("icons"):
		var icon = "res://addons/idle_court/" + _icons.get_value("icons", type)
		check(ResourceLoader.exists(icon), icon)
		var rows = row.search_all(_sections[type]).map(func(found): return found.get_string(1))
		var members = _members(type)
		rows.sort()
		members.sort()
		same(rows, members)


func test_every_tunable_has_a_range_a_unit_and_a_group():
	for type in ["CourtConfig", "CourtPhysics"]:
		var group = ""
		for property in ClassDB.class_get_property_list(type, true):
			if property.usage & PROPERTY_USAGE_GROUP:
				group = property.name
			elif property.type == TYPE_FLOAT:
				var has_unit = "suffix:" in property.hint_string
				check(group and has_unit and property.hint == PROPERTY_HINT_RANGE, property.name)
