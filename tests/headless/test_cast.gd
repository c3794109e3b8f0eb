extends "../support/suite.gd"
## How friends and balls look.


func before():
	write_save(fixture("everything_bought.json"))
	await add_game()
	court.running = false
	court.advance(0)
	await frames()


func _friends():
	return court.get_paddles().filter(func(paddle): return paddle.friend != null)


func _art(paddle):
	return paddle.get_node("Art")


func _mood(paddle):
	return paddle.get_node("Art/Face").mood


func _emblem(paddle):
	return paddle.get_node("Art/Emblem")


func _distinct(values):
	var seen = {}
	for value in values:
		seen[value] = true
	return seen.size() if null not in seen else -1


func test_each_friend_and_ball_has_a_look_of_their_own():
	var friends = Array(shop.friends)
	same(_distinct(friends.map(func(friend): return friend.picture)), friends.size())
	same(_distinct(friends.map(func(friend): return friend.color)), friends.size())
	same(_distinct(friends.map(func(friend): return friend.slip_look.emblem)), friends.size())
	for friend in friends:
		check(Figure.height_of(friend.picture) > Figure.HEAD + Figure.FEET, friend.id)
		same(friend.faces.get_width(), (Face.Mood.size() + 1) * friend.faces.get_height())
		check(friend.flaw_title and friend.hint, friend.id)
	var balls = Array(shop.items).filter(func(each): return each.ball_kind != null)
	same(_distinct(balls.map(func(each): return each.ball_kind.picture)), balls.size())


func test_a_slip_shows_on_that_friend_alone_and_passes():
	same(_friends().size(), 7)
	for paddle in _friends():
		paddle.slipped.emit(paddle.own_ball, false)
		same(_mood(paddle), paddle.friend.slip_look.face)
		same(_friends().filter(func(each): return _emblem(each).visible), [paddle])
		_art(paddle)._process(PaddleArt.MAX_SLIP_SECONDS)
		same([_mood(paddle), _art(paddle).rotation], [Face.Mood.CALM, 0.0])


func test_a_save_ends_a_slip():
	var friend = _friends().filter(func(each): return each.side == Paddle.PLAYER)[0]
	friend.slipped.emit(ball, true)
	same(_mood(friend), Face.Mood.TIRED)
	hit()
	check(not _emblem(friend).visible and _mood(friend) != Face.Mood.TIRED)


func test_with_reduced_motion_a_slip_is_seen_and_still():
	var paddle = _friends()[0]
	for is_reduced in [true, false]:
		settings().change(&"reduced_motion", is_reduced)
		paddle.slipped.emit(ball, true)
		await frames(4)
		check(_emblem(paddle).visible)
		same(_art(paddle).transform == Transform2D.IDENTITY, is_reduced)


func test_only_the_one_whose_ball_it_was_is_sorry():
	var lost = court.get_balls()[2]
	lost.launch(Vector2(court.effective_config.side_band_x - 1, -50), Vector2(300, 0))
	court.advance(1)
	var sorry = court.get_paddles().filter(func(paddle): return _mood(paddle) == Face.Mood.SORRY)
	same(sorry.map(func(paddle): return [paddle.side, paddle.own_ball]), [[Paddle.PARTNER, lost]])


func test_the_first_ball_has_the_strongest_trail_and_a_trail_follows_the_kind():
	var trail = ball.get_node("Trail")
	for other in court.get_balls().slice(1):
		check(other.get_node("Trail").self_modulate.a < trail.self_modulate.a)
	for id in ["comet", "bean"]:
		saves.award(1e9)
		check(shop.buy(item(id)) or shop.choose_ball(item(id)))
		court.advance(0)
		same(trail.self_modulate, item(id).ball_kind.trail_color)


func test_what_has_no_art_is_still_drawn():
	var drawn = record(ball.get_node("Art").draw)
	for kind in [null, CourtBallKind.new(), BallKind.new()]:
		drawn.clear()
		ball.kind = kind
		court.advance(0)
		await frames()
		check(drawn.size() > 0)
		same(ball.get_node("Trail").self_modulate, ball.color)
