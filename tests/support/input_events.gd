extends "checks.gd"
## Mouse and gamepad events for a test to send.


func left_press(place = Vector2.ZERO):
	var event = InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = true
	event.position = place
	return event


func send(event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func press_pad(index):
	for is_down in [true, false]:
		var event = InputEventJoypadButton.new()
		event.button_index = index
		event.pressed = is_down
		send(event)
		await frames()
