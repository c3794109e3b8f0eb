extends "../support/suite.gd"
## Plays the scripts of docs/recipes.md as they are printed.


func _script(heading):
	var page = FileAccess.get_file_as_string(in_repo("docs/recipes.md"))
	var script = GDScript.new()
	var section = page.get_slice("## " + heading, 1)
	script.source_code = section.get_slice("```gdscript", 1).get_slice("```", 0)
	script.reload()
	return script


func _follow(heading):
	var script = _script(heading)
	var scene = Node.new()
	add_court()
	remove_child(court)
	court.set_script(script)
	court.request_ready()
	saves = SaveManager.new()
	saves.name = "SaveManager"
	saves.court = court
	scene.add_child(court)
	scene.add_child(saves)
	add_child(scene)
	player.is_idle = true


func test_a_second_player():
	InputMap.add_action("p2_up")
	InputMap.add_action("p2_down")
	_follow("A second player")
	Input.action_press("p2_up")
	court.advance(10)
	InputMap.erase_action("p2_up")
	InputMap.erase_action("p2_down")
	check(partner.position.y < -200.0)
	court.free()


func test_an_opponent():
	_follow("An opponent")
	var hitters = record(court.paddle_hit)
	court.advance(3600)
	check(partner.controller == Paddle.SCRIPT and hitters.count(partner) > 10)


func test_a_ball_and_a_target():
	_follow("A ball that differs")
	var targets = record(court.target_hit)
	court.advance(7200)
	check(ball.radius == 18.0 and targets.size() > 3)


func test_a_reward_and_a_field():
	_follow("A reward")
	court.advance(7200)
	check(saves.progression.soul_balance > saves.progression.lifetime_hits / 2.0)
	check(saves.save() and saves.progression.to_dict().custom.last_drop is Vector2)


func test_a_shop():
	_follow("A shop")
	saves.award(50)
	for expected in ["Taller paddle: 10", "Taller paddle: 40"]:
		await frames()
		check(court.button.text == expected and not court.button.disabled, court.button.text)
		court.button.pressed.emit()
	await frames()
	check(player.size.y == 130.0 and court.button.disabled)


func test_one_save_for_several_scenes():
	saves = _script("One save").new()
	add_child(saves)
	var taller = CourtShopItem.new()
	taller.id = "taller"
	taller.prices = [1]
	taller.effects = {"paddle_height": 30.0}
	saves.shop.items.append(taller)
	for _scene in 2:
		same(Array(saves.shop.get_changes(taller).paddle_height), [40.0, 70.0])
		add_court()
		saves.court = court
		court.advance(7200)
		same([player.size.y, saves.progression.idle_fp_per_minute], [40.0, 5.0])
		court.free()
		same(saves.court, null)


func test_time_away_with_no_court():
	saves = _script("Time away").new()
	add_child(saves)
	Engine.time_scale = 12.0
	await get_tree().create_timer(14.0).timeout
	Engine.time_scale = 1.0
	near(saves.progression.idle_fp_per_minute, 120.0, 20.0)


func test_a_rewind():
	_follow("Rollback")
	court.advance(1000)
	var enter = InputEventKey.new()
	enter.keycode = KEY_ENTER
	enter.pressed = true
	get_viewport().push_input(enter)
	same(court.tick_count, 820)


func test_time_away_with_no_court_pauses_with_the_tree():
	saves = _script("Time away").new()
	add_child(saves)
	Engine.time_scale = 12.0
	await get_tree().create_timer(14.0).timeout
	get_tree().paused = true
	await frames()
	var before = [saves.progression.soul_balance, saves.progression.idle_fp_per_minute]
	await get_tree().create_timer(14.0).timeout
	Engine.time_scale = 1.0
	same([saves.progression.soul_balance, saves.progression.idle_fp_per_minute], before)
