extends "../support/suite.gd"


func _wait_out():
	hud("HintTime").timeout.emit()
	return hud("Hint").text


func test_the_shop_the_small_window_and_the_grab_are_each_taught_once():
	write_save({"soul_balance": 500})
	write_settings({"has_steered": true, "has_toggled": true})
	await add_game()
	for words in ["opens the shop", "M makes the game small", "hold G"]:
		check(words in _wait_out(), words)
		same(_wait_out(), "")
	await restart_game()
	same([_wait_out(), hud("Hint").visible], ["", false])


func test_a_gamepad_is_taught_its_own_buttons():
	await add_game()
	await press_pad(JOY_BUTTON_LEFT_STICK)
	same(hud("Hint").text, "The stick moves your paddle\nY turns auto-play on and off")
