extends "bench_speed.gd"
## Prints the seconds a tick of the fullest court, with five toys and abilities on everyone.

const EXAMPLES: String = "res://addons/idle_court/example/abilities/%s.tres"
const BALLS: PackedStringArray = ["pace_ball", "swerve_ball", "homing_ball", "split_ball"]
const FRIENDS: Array[Dictionary] = [
	{"trigger": CourtAbility.LAST_CHANCE, "rescues": true},
	{"every": 7, "seconds": 4, "multipliers": {"friendship_per_hit": 3}},
	{"every": 3, "speed_scale": 0.8},
	{"pull": 10},
	{"trigger": CourtAbility.MARK, "sparks": 2},
	{"chance": 0.3, "turn": 10},
	{"trigger": CourtAbility.TIMER, "every": 10, "seconds": 3, "effects": {"partner_height": 20}},
]
## A position, a radius and what it does.
const TOYS: Array[Array] = [
	[Vector2(-150, -110), 30, {"aims": true}],
	[Vector2(150, -110), 30, {"aims": true}],
	[Vector2(0, -170), 70, {"pull": 90}],
	[Vector2(-80, -250), 30, {"every": 3, "sparks": 2}],
	[Vector2(80, -250), 40, {"speed_scale": 0.7}],
]


func _initialize() -> void:
	await process_frame
	print(JSON.stringify({"abilities": _time_fullest()}))
	quit()


func _change_fullest(shop: CourtShop) -> void:
	var balls: int = 0
	for item: CourtShopItem in shop.items:
		if item.ball_kind:
			var example: CourtBallKind = load(EXAMPLES % BALLS[balls % BALLS.size()])
			item.ball_kind.abilities = example.abilities
			balls += 1
		if item.venue:
			item.venue.chain_multiplier = 2.0
	for index: int in shop.friends.size():
		shop.friends[index].abilities = [_make_ability(FRIENDS[index % FRIENDS.size()])]
	for toy: Array in TOYS:
		var target: CourtTarget = CourtTarget.new()
		target.position = toy[0]
		target.radius = toy[1]
		target.angle = 20.0
		target.abilities = [_make_ability(toy[2])]
		target.abilities[0].trigger = CourtAbility.TARGET
		shop.save_manager.court.add_child(target)


func _make_ability(fields: Dictionary) -> CourtAbility:
	var ability: CourtAbility = CourtAbility.new()
	for field: String in fields:
		ability.set(field, fields[field])
	return ability
