extends "../support/suite.gd"
## The class reference is also the F1 help, so it must keep up with the classes.

const MemberRows = preload("../support/member_rows.gd")

var _sections = {}
var _icons = ConfigFile.new()


func before():
	var page = FileAccess.get_file_as_string(in_repo("docs/reference.md"))
	for section in page.split("\n## ").slice(1):
		_sections[section.get_slice("\n", 0)] = section
	_icons.load("res://addons/idle_court/idle_court.gdextension")


## The cells of each row of a class's tables, by member's name.
func _rows(type):
	var rows = {}
	for found in RegEx.create_from_string(r"(?m)^\| (`([A-Za-z]\w*).*) \|$").search_all(
		_sections[type]
	):
		rows[found.get_string(2)] = Array(found.get_string(1).split(" | "))
	return rows


func _range(cell):
	var ends = cell.replace(",", "").split(" to ")
	return [float(ends[0]), float(ends[1]) if ends.size() > 1 else INF]


func test_every_class_has_an_icon_and_every_member_a_row_with_its_type_and_default():
	same(_sections.size(), _icons.get_section_keys("icons").size())
	for type in _icons.get_section_keys("icons"):
		var icon = "res://addons/idle_court/" + _icons.get_value("icons", type)
		check(ResourceLoader.exists(icon), icon)
		var rows = _rows(type)
		var expected = MemberRows.of(type)
		same(rows.size(), expected.size())
		for member in expected:
			same(rows.get(member, []).slice(0, expected[member].size()), expected[member])


func test_every_slider_lies_within_the_range_that_is_given():
	for type in _sections:
		for property in ClassDB.class_get_property_list(type, true):
			if property.hint == PROPERTY_HINT_RANGE:
				var cell = _rows(type)[property.name][3]
				var slider = property.hint_string.split_floats(",")
				check(
					cell and _range(cell)[0] <= slider[0] and slider[1] <= _range(cell)[1],
					property.name
				)


func test_a_config_refuses_what_lies_outside_the_range_that_is_given():
	for type in ["CourtConfig", "CourtPhysics"]:
		var rows = _rows(type)
		for member in rows.keys().filter(func(member): return rows[member][1] == "float"):
			if "(" not in rows[member][0]:
				var config = CourtConfig.new()
				(config if type == "CourtConfig" else config.physics).set(member, -1.0)
				var ends = rows[member][3].replace(",", "").split(" ").slice(0, 3)
				var expected = "%s must be a number from %s," % [member, " ".join(ends)]
				check(config.get_problem().begins_with(expected), config.get_problem())


func test_every_tunable_has_a_range_a_unit_and_a_group():
	for type in ["CourtConfig", "CourtPhysics"]:
		var group = ""
		for property in ClassDB.class_get_property_list(type, true):
			if property.usage & PROPERTY_USAGE_GROUP:
				group = property.name
			elif property.type == TYPE_FLOAT:
				var has_unit = "suffix:" in property.hint_string
				check(group and has_unit and property.hint == PROPERTY_HINT_RANGE, property.name)
