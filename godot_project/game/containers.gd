class_name Containers
extends RefCounted
## Some of Godot 4.6's release templates log two false errors for each child that leaves a
## Container, in any project.


## Frees `root`'s containers with error logging off, in a release export. Call it on predelete.
static func free_quietly(root: Node) -> void:
	if OS.is_debug_build():
		return
	Engine.print_error_messages = false
	var containers: Array[Node] = root.find_children("*", "Container", true, false)
	containers.reverse()
	for container: Node in containers:
		container.free()
	Engine.print_error_messages = true
