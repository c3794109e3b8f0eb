class_name Lineup
extends RefCounted
## Who is who on a court, for its art and its speech.

## How far the white rim of the player and the first ball reaches, and the line around that.
const RIM: Vector2 = Vector2(2.8, 4.4)


## The paddle whose ball this is, on the side of the court that `x` is on.
static func keeper_of(court: Court, ball: Ball, x: float) -> Paddle:
	return court.get_keeper(ball, Paddle.PLAYER if x < 0.0 else Paddle.PARTNER)


static func paddle_of(court: Court, friend: CourtFriend) -> Paddle:
	for paddle: Paddle in court.get_paddles():
		if paddle.friend == friend:
			return paddle
	return null


## Whether this is the ball that the player follows. It can be asked before the court is ready.
static func is_first(court: Court, ball: Ball) -> bool:
	for child: Node in court.get_children():
		if child is Ball:
			return child == ball
	return false


## Whether there are others to tell the player and the first ball from.
static func is_crowded(court: Court) -> bool:
	return court.get_paddles().size() > 2


## RIM, kept from vanishing in a small window.
static func rim(stage: Stage) -> Vector2:
	return RIM * clampf(0.8 / stage.scale.x, 1.0, 1.6)


## Of the rim's outer line. The strip has no sky of its own to choose it by.
static func rim_color(stage: Stage) -> Color:
	return Climb.DAY_INK if stage.is_strip else stage.court.config.line_color
