@tool
extends EditorPlugin

const Importer: GDScript = preload("importer.gd")

var _importer: EditorImportPlugin = Importer.new()


func _enter_tree() -> void:
	add_import_plugin(_importer)


func _exit_tree() -> void:
	remove_import_plugin(_importer)
