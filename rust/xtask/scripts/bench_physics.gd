extends SceneTree
## For `cargo xtask bench compare`. Moves the default ball between the default paddles in each of
## Godot's ways and in a Court, and prints what passed through and what a tick costs.

const WAYS: PackedStringArray = [
	"RigidBody2D", "cast ray", "cast shape", "move_and_collide", "Court"
]
const CONTINUOUS_MODES: Dictionary[String, RigidBody2D.CCDMode] = {
	"RigidBody2D": RigidBody2D.CCD_MODE_DISABLED,
	"cast ray": RigidBody2D.CCD_MODE_CAST_RAY,
	"cast shape": RigidBody2D.CCD_MODE_CAST_SHAPE,
}
const SHOTS: int = 200
const MIN_SPEED: float = 600.0
const MAX_SPEED: float = 6000.0
const TIMED_TICKS: int = 7200
const ROUNDS: int = 7

var _config: CourtConfig = CourtConfig.new()
var _scene: Node


## The usual script for a ball that must not pass through things.
class SweptBall:
	extends CharacterBody2D

	func _physics_process(delta: float) -> void:
		var collision: KinematicCollision2D = move_and_collide(velocity * delta)
		if collision:
			velocity = velocity.bounce(collision.get_normal())


func _initialize() -> void:
	await process_frame
	var passed: Dictionary[String, int] = {}
	var seconds: Dictionary[String, float] = {}
	for way: String in WAYS:
		passed[way] = await _count_passes(way)
	for _round: int in ROUNDS:
		for way: String in WAYS:
			_build(way, MIN_SPEED, 0.0)
			var started: int = Time.get_ticks_usec()
			await create_timer(TIMED_TICKS / 60.0).timeout
			seconds[way] = minf(seconds.get(way, INF), _tick_seconds(started, TIMED_TICKS))
		var report_started: int = Time.get_ticks_usec()
		(_scene as Court).rally_report(8 * 3600)
		var report: float = _tick_seconds(report_started, 8 * 3600 * 60)
		seconds["rally_report"] = minf(seconds.get("rally_report", INF), report)
	print(JSON.stringify({"shots": SHOTS, "passed_through": passed, "tick_seconds": seconds}))
	quit()


## Each shot is level, at the middle of a still paddle, and is watched until just after it arrives.
func _count_passes(way: String) -> int:
	var passes: int = 0
	for shot: int in SHOTS:
		var speed: float = lerpf(MIN_SPEED, MAX_SPEED, shot / (SHOTS - 1.0))
		var ball: Node2D = _build(way, speed, 0.37 * shot)
		var furthest: float = 0.0
		for _tick: int in 3 + int(400.0 / speed * 60.0):
			await physics_frame
			furthest = maxf(furthest, ball.position.x)
		if furthest < _config.paddle_x / 2.0:
			push_error("A shot with %s never arrived." % way)
		passes += int(furthest > _config.paddle_x + _config.paddle_thickness)
	return passes


## Replaces the scene, and returns its ball, which is on its way to the right.
func _build(way: String, speed: float, head_start: float) -> Node2D:
	if _scene:
		_scene.free()
	var start: Vector2 = Vector2(head_start, -_config.bound_height / 2.0)
	var velocity: Vector2 = Vector2(speed, 0.0)
	if way == "Court":
		return _build_court(start, velocity)
	_scene = Node2D.new()
	root.add_child(_scene)
	for side: float in [-1.0, 1.0]:
		var box: RectangleShape2D = RectangleShape2D.new()
		box.size = Vector2(_config.paddle_thickness, _config.paddle_height)
		_add_body(StaticBody2D.new(), box, Vector2(side * _config.paddle_x, start.y))
	var circle: CircleShape2D = CircleShape2D.new()
	circle.radius = _config.ball_radius
	if way == "move_and_collide":
		var swept: SweptBall = SweptBall.new()
		swept.velocity = velocity
		return _add_body(swept, circle, start)
	var rigid: RigidBody2D = RigidBody2D.new()
	rigid.gravity_scale = 0.0
	rigid.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	rigid.physics_material_override = PhysicsMaterial.new()
	rigid.physics_material_override.bounce = 1.0
	rigid.linear_velocity = velocity
	rigid.continuous_cd = CONTINUOUS_MODES[way]
	return _add_body(rigid, circle, start)


func _build_court(start: Vector2, velocity: Vector2) -> Ball:
	var court: Court = Court.new()
	var ball: Ball = Ball.new()
	court.rng_seed = 1
	# The bodies draw nothing either.
	court.plain_look = false
	ball.plain_look = false
	court.add_child(ball)
	for _side: int in 2:
		var paddle: Paddle = Paddle.new()
		paddle.plain_look = false
		paddle.controller = Paddle.CHASE
		court.add_child(paddle)
	_scene = court
	root.add_child(court)
	ball.launch(start, velocity)
	return ball


func _add_body(body: PhysicsBody2D, shape: Shape2D, at: Vector2) -> PhysicsBody2D:
	var collider: CollisionShape2D = CollisionShape2D.new()
	collider.shape = shape
	body.position = at
	body.add_child(collider)
	_scene.add_child(body)
	return body


func _tick_seconds(started_usec: int, ticks: int) -> float:
	return (Time.get_ticks_usec() - started_usec) / 1e6 / ticks
