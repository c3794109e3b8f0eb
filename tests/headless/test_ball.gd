extends "../support/suite.gd"

## Those that the court left for the host.
var _clicks = 0


func before():
	add_court()


func test_each_state_is_announced():
	var states = record(ball.state_changed)
	var misses = record(ball.missed)
	ball.launch(Vector2(-200, -290), Vector2(300, -200))
	court.advance(50)
	miss()
	ball.begin_grab()
	ball.complete_grab()
	ball.store()
	same([states, misses], [[0, 1, 0, 2, 3, 4], [true]])


func test_launch_locks_the_speed():
	ball.launch(Vector2(-200, -280), Vector2(300, -400))
	for _tick in 40:
		court.advance(1)
		near(ball.velocity.length(), 500.0, 0.001)
	same(ball.speed, 500.0)


func test_top_speed_is_announced_until_the_miss():
	var from_ball = record(ball.at_max_speed_changed)
	var from_court = record(court.at_max_speed_changed)
	hit()
	miss()
	same([from_ball, from_court], [[true, false], [true, false]])


func test_a_grab_in_flight_cannot_miss():
	ball.launch(Vector2(355, -50), Vector2(300, 0))
	ball.begin_grab()
	court.advance(10)
	same(ball.state, Ball.PLAY_NORMAL)
	ball.cancel_grab()
	court.advance(1)
	same(ball.state, Ball.OUT_REST)


func test_release_throws_at_the_old_speed_and_sets_no_record():
	add_saves()
	ball.launch(Vector2(0, -99), Vector2(450, 0))
	ball.begin_grab()
	ball.complete_grab()
	ball.release(Vector2(0, -5))
	same(ball.velocity, Vector2(0, -450))
	hit()
	same([court.volley_count, saves.progression.best_volley], [1, 0])


func test_a_stored_ball_waits_until_it_is_served():
	ball.store()
	court.advance(600)
	same(ball.state, Ball.STORED)
	ball.serve()
	court.advance(60)
	same(ball.state, Ball.PLAY_NORMAL)


func test_misuse_is_explained():
	ball.launch(Vector2.ZERO, Vector2.ZERO)
	expect_logged("velocity must have a length")
	var stray = Ball.new()
	add_child(stray)
	stray.launch(Vector2.ZERO, Vector2.ONE)
	expect_logged("must be a child of a Court")


func test_a_ball_can_launch_itself_as_it_becomes_ready():
	var late = Ball.new()
	late.tree_entered.connect(late.launch.bind(Vector2(0, -99), Vector2(200, 0)))
	court.add_child(late)
	same(late.speed, 200.0)


func test_a_handler_that_relaunches_is_heard_in_order():
	var relaunch = func(state):
		if state == Ball.OUT_REST:
			ball.launch(Vector2(0, -99), Vector2(200, 0))
	ball.state_changed.connect(relaunch)
	var states = record(ball.state_changed)
	miss()
	same(states, [Ball.PLAY_NORMAL, Ball.OUT_REST, Ball.PLAY_NORMAL])


func test_setting_the_speed_or_the_direction_keeps_the_other_and_a_grab():
	ball.launch(Vector2(0, -99), Vector2(200, 0))
	ball.begin_grab()
	ball.speed = 400
	ball.velocity = Vector2(0, -1)
	same(ball.velocity, Vector2(0, -400))
	ball.complete_grab()
	same(ball.state, Ball.OUT_HELD)


func test_a_script_can_move_a_ball_that_it_holds_and_throws_it_from_there():
	ball.begin_grab()
	ball.complete_grab()
	ball.position = Vector2(900, 100)
	court.advance(30)
	same(ball.position, Vector2(900, 100))
	ball.position = Vector2(50, -120)
	ball.release(Vector2.LEFT)
	court.advance(1)
	same(ball.position, Vector2(45, -120))


func _unhandled_input(event):
	_clicks += int(event is InputEventMouseButton)


func _click_grabs():
	_clicks = 0
	get_viewport().push_input(left_press(ball.get_global_transform_with_canvas().origin), true)
	court.advance(20)
	return [_clicks == 0, ball.state == Ball.OUT_HELD]


func test_a_hidden_court_or_ball_leaves_a_click_to_the_host():
	court.position = Vector2(400, 400)
	for hidden in [court, ball]:
		ball.launch(Vector2(0, -100), Vector2(1, 0))
		hidden.hide()
		same(_click_grabs(), [false, false])
		hidden.show()
	same(_click_grabs(), [true, true])
	court.hide()
	court.advance(1)
	same(ball.state, Ball.PLAY_NORMAL)
