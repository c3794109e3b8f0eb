extends RefCounted
## How the class reference writes a member's type and default, taken from the classes themselves.


## The cells that come before the range or the description, by member's name.
static func of(type):
	var rows = {}
	var sample = ClassDB.instantiate(type)
	var accessors = []
	for property in ClassDB.class_get_property_list(type, true):
		if property.type == TYPE_NIL:
			continue
		var setter = str(ClassDB.class_get_property_setter(type, property.name))
		accessors += [setter, str(ClassDB.class_get_property_getter(type, property.name))]
		var default = _value(sample.get(property.name)) if setter else "read-only"
		rows[property.name] = ["`%s`" % property.name, _type(property), default]
	for method in ClassDB.class_get_method_list(type, true):
		if not (method.name in accessors or method.name.begins_with("_")):
			rows[method.name] = [_signature(method), _type(method["return"])]
	for each in ClassDB.class_get_signal_list(type, true):
		rows[each.name] = [_signature(each)]
	for constant in ClassDB.class_get_integer_constant_list(type, true):
		rows[constant] = [
			"`%s`" % constant, str(ClassDB.class_get_integer_constant(type, constant))
		]
	if sample is Node:
		sample.free()
	return rows


static func _signature(method):
	var arguments = method.args.map(func(each): return "%s: %s" % [each.name, _type(each)])
	for index in range(-method.default_args.size(), 0):
		arguments[index] += " = " + var_to_str(method.default_args[index])
	return "`%s(%s)`" % [method.name, ", ".join(arguments)]


static func _type(info):
	if info.type == TYPE_NIL:
		return "Variant" if info.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	if info.class_name:
		return str(info.class_name)
	if info.type == TYPE_ARRAY and info.hint_string:
		return "Array[%s]" % info.hint_string.split(":")[-1]
	if info.type == TYPE_DICTIONARY and info.hint == PROPERTY_HINT_TYPE_STRING:
		var parts = Array(info.hint_string.split(";")).map(
			func(part): return type_string(int(part))
		)
		return "Dictionary[%s, %s]" % parts
	return type_string(info.type)


static func _value(value):
	match typeof(value):
		TYPE_OBJECT:
			return "a new one" if value else "null"
		TYPE_COLOR:
			return "#" + value.to_html(value.a < 1.0)
		TYPE_FLOAT:
			return str(value).trim_suffix(".0")
		TYPE_BOOL, TYPE_INT, TYPE_NIL:
			return var_to_str(value)
		TYPE_STRING, TYPE_STRING_NAME:
			return "`%s`" % value if value else "empty"
	return "`%s`" % value if value else "zero" if value is Vector2 else "empty"
