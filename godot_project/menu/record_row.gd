@tool
class_name RecordRow
extends HBoxContainer
## One figure on the Records page.

@export var title: String

var value: String:
	get:
		return (%Value as Label).text
	set(text):
		(%Value as Label).text = text


func _ready() -> void:
	(%Title as Label).text = title
