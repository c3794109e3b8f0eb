@tool
extends "hands.gd"


func _ready():
	if DisplayServer.get_name() == "headless":
		return
	await _wait(5.0)
	EditorInterface.open_scene_from_path("res://addons/idle_court/example/example.tscn")
	EditorInterface.set_main_screen_editor("2D")
	await _wait(2.0)
	_court = EditorInterface.get_edited_scene_root().get_node("Court")
	EditorInterface.get_selection().add_node(_court)
	await _wait(1.0)
	await _drag_and_undo()
	await _aim_a_target()
	await _read_warnings()
	_require(_court.tick_count == 0, "nothing simulates before a reload")
	await _reload()
	await _read_reports()
	await _report_with_a_shop()
	await _read_help()
	_require(_court.tick_count == 0, "nothing simulates")
	await _xdotool(["key", "ctrl+s"])
	await _wait(2.0)
	print("The designer is done")


func _drag_and_undo():
	await _drag(Vector2(0, -300), Vector2(0, -250))
	_require(absf(_court.config.bound_height - 250) <= 2, "the bound follows its handle")
	await _xdotool(["key", "ctrl+z"])
	_require(_court.config.bound_height == 300, "undo puts the bound back")
	await _drag(Vector2(-360, -150), Vector2(-100, -150))
	_require(_court.config.side_band_x == 309, "a band stops at the paddles")


func _aim_a_target():
	var target = CourtTarget.new()
	target.position = Vector2(-100, -100)
	target.abilities = [CourtAbility.new()]
	target.abilities[0].aims = true
	_court.add_child(target)
	await _until(func(): return "aims needs" in _scene_warnings(), "a wrong trigger is named")
	target.abilities[0].trigger = CourtAbility.TARGET
	await _wait(0.5)
	await _drag(target.position + Vector2(target.radius + 40, 0), Vector2(0, -200))
	_require(absf(target.angle - 45) <= 2, "the angle follows its handle")
	await _xdotool(["key", "ctrl+z"])
	_require(target.angle == 0, "undo puts the angle back")
	target.free()


func _read_warnings():
	_court.config.side_band_x = 100
	await _until(func(): return "side_band_x must be" in _scene_warnings(), "a warning comes")
	_court.config.side_band_x = 400
	await _until(func(): return _scene_warnings() == "", "the warning goes")
	var added = Court.new()
	added.config = CourtConfig.new()
	_require(added.config.get_problem() == "", "a new Court has its physics")
	added.free()


func _reload():
	_court.config.physics.arc_bend = 777
	var player = _court.get_node("Player")
	player.ai_reaction_frames = 13
	GDExtensionManager.reload_extension("res://addons/idle_court/idle_court.gdextension")
	await _wait(2.0)
	var saves = _court.get_node("../SaveManager")
	var kept = [_court.config.physics.arc_bend, player.ai_reaction_frames, saves.court]
	_require(kept == [777.0, 13, _court], "a reload keeps every value")


func _read_reports():
	for case in [[90, "climb and fall well"], [20, "too short"]]:
		_court.config.paddle_height = case[0]
		_court.get_node("Player").ai_reaction_frames = 12
		await _play_8_hours(case[1])
	var stale = _all("CourtReportPanel")[-1].get_node("Stale")
	var player = _court.get_node("Player")
	for edit in [
		[_court.config, "max_speed"],
		[_court.config.physics, "arc_bend"],
		[player, "ai_reaction_frames"]
	]:
		await _until(func(): return not stale.visible, "a report of the present values stands")
		edit[0][edit[1]] += 1
		await _until(func(): return stale.visible, edit[1] + " puts it out of date")
		edit[0][edit[1]] -= 1


func _report_with_a_shop():
	_court.config.paddle_height = 90
	var shop = CourtShop.new()
	shop.save_manager = _court.get_node("../SaveManager")
	shop.friends = [CourtFriend.new()]
	shop.friends[0].id = "pip"
	_court.add_sibling(shop)
	await _play_8_hours("climb and fall well")
	shop.friends[0].speed_scale = 0.02
	await _play_8_hours("too short")
	shop.free()


func _read_help():
	EditorInterface.get_script_editor().goto_help("class_name:CourtConfig")
	var has_help = func(page): return "The radius of a ball with no kind." in page.get_parsed_text()
	await _until(func(): return _all("RichTextLabel").any(has_help), "F1 has our words")


func _scene_warnings():
	var warnings = ""
	for tree in _all("SceneTreeDock")[0].find_children("*", "Tree", true, false):
		var item = tree.get_root() if tree.is_visible_in_tree() else null
		while item:
			for button in item.get_button_count(0):
				var tooltip = item.get_button_tooltip_text(0, button)
				warnings += tooltip if "configuration warning" in tooltip else ""
			item = item.get_next_in_tree()
	return warnings
