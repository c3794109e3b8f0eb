@tool
extends EditorImportPlugin
## Godot imports a new SVG as a bitmap, and no project setting chooses another importer.
## This one outranks it. A file that already has an importer keeps it.


func _get_importer_name() -> String:
	return "idle_court.svg"


func _get_visible_name() -> String:
	return "Idle Court picture"


func _get_recognized_extensions() -> PackedStringArray:
	return ["svg"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "DPITexture"


func _get_priority() -> float:
	return 2.0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _import(
	source: String,
	target: String,
	_options: Dictionary,
	_variants: Array[String],
	_files: Array[String]
) -> Error:
	var picture: DPITexture = DPITexture.create_from_string(FileAccess.get_file_as_string(source))
	return ResourceSaver.save(picture, target + ".res")
