class_name MenuCard
extends PanelContainer
## A panel with one button. When the keys reach the button, the whole panel scrolls into view.

## The opacity of a button that would do nothing.
const DIMMED: float = 0.6


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		for button: Button in find_children("*", "Button"):
			button.focus_entered.connect(_reveal.bind(button), CONNECT_DEFERRED)


func _reveal(button: Button) -> void:
	# Scroll only for keyboard or gamepad focus. After a click it would move the button away.
	if button.has_focus(true):
		var above: Node = get_parent()
		while above is not ScrollContainer:
			above = above.get_parent()
		(above as ScrollContainer).ensure_control_visible(self)
