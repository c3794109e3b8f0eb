extends SceneTree
## Compiles every script in the given folders with missing or unsafe types as errors.
## The project itself leaves them off, so that a quick untyped script still runs in it.

const STRICT: PackedStringArray = [
	"untyped_declaration",
	"unsafe_property_access",
	"unsafe_method_access",
	"unused_variable",
	"unused_parameter",
	"unused_signal",
	"shadowed_variable",
	"shadowed_variable_base_class",
	"shadowed_global_identifier",
	"narrowing_conversion",
	"integer_division",
	"incompatible_ternary",
	"int_as_enum_without_cast",
]
const AS_ERROR: int = 2


func _initialize() -> void:
	for warning: String in STRICT:
		ProjectSettings.set_setting("debug/gdscript/warnings/" + warning, AS_ERROR)
	ProjectSettings.set_setting("debug/gdscript/warnings/directory_rules", {})
	# The compiler reads its settings when this signal comes.
	await ProjectSettings.settings_changed
	var paths: PackedStringArray = []
	for folder: String in OS.get_cmdline_user_args():
		paths.append_array(_scripts_in(folder))
	var failures: int = 0
	for path: String in paths:
		if path != (get_script() as Script).resource_path:
			failures += int(not (load(path) as Script).can_instantiate())
	print("Type check: %d scripts, %d with errors" % [paths.size(), failures])
	quit(mini(failures, 1))


func _scripts_in(folder: String) -> PackedStringArray:
	var paths: PackedStringArray = []
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			paths.append(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		paths.append_array(_scripts_in(folder.path_join(inner)))
	return paths
