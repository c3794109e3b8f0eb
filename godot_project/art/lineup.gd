class_name Lineup
extends RefCounted
## Finds the court's paddles and balls by role, for the art and the speech.

## The outline of the player and their ball: the reach of its white ring (x) and dark ring (y).
const RIM: Vector2 = Vector2(2.8, 4.4)


## The paddle that is assigned to `ball` on the side of the court that holds `x`.
static func keeper_of(court: Court, ball: Ball, x: float) -> Paddle:
	return court.get_keeper(ball, Paddle.PLAYER if x < 0.0 else Paddle.PARTNER)


static func paddle_of(court: Court, friend: CourtFriend) -> Paddle:
	for paddle: Paddle in court.get_paddles():
		if paddle.friend == friend:
			return paddle
	return null


## Whether this is the player's ball. Unlike `Court.get_balls`, it works before the court is ready.
static func is_first(court: Court, ball: Ball) -> bool:
	for child: Node in court.get_children():
		if child is Ball:
			return child == ball
	return false


## Whether a Court's or a replay's paddles are more than the player and the partner.
static func is_crowded(paddles: Array) -> bool:
	return paddles.size() > 2


## RIM, thickened in a small window so that it stays visible.
static func rim(stage: Stage) -> Vector2:
	return RIM * clampf(0.8 / (stage.scale.x * stage.growth), 1.0, 1.6)


## The colour of the dark ring. It is fixed in the ribbon, which has no sky to contrast with.
static func rim_color(stage: Stage) -> Color:
	return Climb.DAY_INK if stage.is_ribbon else stage.court.effective_config.line_color
