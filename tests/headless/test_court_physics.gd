extends "../support/suite.gd"

const BUILT_IN_APEX = 200.0 * 200.0 / 1200.0


func before():
	add_court()


func _use_rule(body):
	var script = GDScript.new()
	script.source_code = "extends CourtPhysics\nvar court\n" + body
	script.reload()
	court.config.physics = script.new()
	court.config.physics.court = court


func _apex():
	ball.launch(Vector2(-250, -300), Vector2(50, -200))
	var apex = 0.0
	for _tick in 150:
		court.advance(1)
		apex = maxf(apex, -300.0 - ball.position.y)
	return apex


func test_the_built_in_rule_is_the_bend_or_the_cap():
	same(court.config.physics.arc_acceleration(100), 600.0)
	same(court.config.physics.arc_acceleration(600), 1500.0)
	near(_apex(), BUILT_IN_APEX, 0.1)


func test_a_script_swaps_the_rule_for_play_and_for_reports():
	var usual = court.rally_report(3600)
	_use_rule("func _arc_acceleration(u): return 2000")
	same(court.config.physics.arc_acceleration(100), 2000.0)
	near(_apex(), 10.0, 0.1)
	check(court.rally_report(3600) != usual)


func test_a_script_with_no_override_keeps_the_built_in_rule():
	_use_rule("")
	near(_apex(), BUILT_IN_APEX, 0.1)


func test_a_rule_may_read_the_court_and_build_on_the_built_in():
	_use_rule("func _arc_acceleration(u): return arc_acceleration(u) * (2 + court.volley_count)")
	near(_apex(), BUILT_IN_APEX / 2.0, 0.1)


func test_a_weak_rule_cannot_pass_the_cap():
	_use_rule("func _arc_acceleration(u): return 0.01")
	near(_apex(), 120.0, 0.1)


func test_a_useless_answer_gets_one_warning_and_the_built_in_rule():
	for answer in ["0.0", "-9.0", "NAN", "null", "'up'"]:
		_use_rule("func _arc_acceleration(u): return " + answer)
		near(_apex(), BUILT_IN_APEX, 0.1)
		near(_apex(), BUILT_IN_APEX, 0.1)
		expect_logged("must return a number above 0")
