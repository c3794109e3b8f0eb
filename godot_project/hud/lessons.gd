class_name Lessons
extends RefCounted
## What the hints teach: when each lesson matters, its words, and what it points at.

## Of the lessons that are due and not yet seen, the first is taught.
const ORDER: PackedStringArray = [
	"steer",
	"volley",
	"friendship",
	"mark",
	"miss",
	"shop",
	"toy",
	"chain",
	"visitor",
	"rack",
	"auto",
	"target",
	"slip",
	"bound",
	"prize",
	"scrapbook",
	"companion",
	"grab",
]
## A player with VETERAN_HITS has no need of these, even on a new computer.
const BASICS: PackedStringArray = ["volley", "friendship", "mark", "miss", "bound"]
const VETERAN_HITS: int = 5000
## The lifetime hits after which each of these lessons is due.
const HITS: Dictionary[String, int] = {
	"steer": 0, "volley": 2, "friendship": 3, "mark": 5, "auto": 10, "companion": 200, "grab": 300
}
## The other lessons wait for this many, so that the first words are taught first.
const FIRST_HITS: int = 5
## Translated.
const TEXTS: Dictionary[StringName, String] = {
	&"volley": "Each hit is one volley. This number counts them",
	&"friendship": "Each hit also earns friendship, which you can spend",
	&"mark": "Fill this bar to reach a mark. At each mark, the court climbs higher",
	&"miss": "A miss ends the rally, and the count starts again. You keep your friendship",
	&"chain": "Targets that a ball hits in one flight make a chain. Each pays more than the last",
	&"visitor": "This visitor has a wish, and a present for you. The menu's Visitors page has both",
	&"rack": "This is the rack. Drag an extra ball here to give its two friends a rest",
	&"target": "Hit the ball through the ring for a bonus. Your paddle's ends aim it up or down",
	&"slip": "A friend has slipped. Each has a flaw, which fades as you play together",
	&"bound": "The line of hearts is not a wall. A ball above it curves back down",
	&"prize": "This is a prize. It pays whenever a ball touches it",
	&"scrapbook": "You have earned a page. The scrapbook keeps it",
}
## The HUD's control that a lesson points at.
const CONTROLS: Dictionary[String, String] = {
	"volley": "%Volleys",
	"miss": "%Volleys",
	"friendship": "%Purse",
	"mark": "%Marks",
	"shop": "%ShopButton",
	"auto": "%Chips",
	"scrapbook": "%ScrapbookButton",
	"companion": "%CompanionButton",
}
## Gamepad buttons cannot be rebound.
const BUTTONS: Dictionary[String, String] = {
	"toggle_auto_play": "Y", "companion": "X", "grab": "A", "arrange": "RB"
}

var uses_gamepad: bool = false

var _hud: Hud
var _court: Court


func _init(hud: Hud) -> void:
	_hud = hud
	_court = hud.stage.court


func is_due(lesson: String) -> bool:
	var progression: ProgressionData = _hud.save_manager.progression
	if lesson in BASICS and progression.lifetime_hits >= VETERAN_HITS:
		return false
	if lesson in HITS or progression.lifetime_hits < FIRST_HITS:
		return progression.lifetime_hits >= HITS.get(lesson, FIRST_HITS)
	var is_now: bool = false
	match lesson:
		"miss":
			is_now = _court.volley_count == 0
		"shop":
			is_now = _hud.shop.items.any(_hud.shop.can_buy)
		"scrapbook":
			is_now = not UnseenPages.find(_hud.shop).is_empty()
		"chain":
			is_now = _court.get_balls().any(func(ball: Ball) -> bool: return ball.chain > 1)
		"bound":
			is_now = _court.get_balls()[0].position.y < -_court.effective_config.bound_height
		_:
			is_now = find_subject(lesson).has_area()
	return is_now


## The rectangle in the window that `lesson` is about. It is empty if there is none to see.
func find_subject(lesson: String) -> Rect2:
	if lesson in CONTROLS:
		return (_hud.get_node(CONTROLS[lesson]) as Control).get_global_rect()
	var config: CourtConfig = _court.effective_config
	var subject: Rect2 = Rect2()
	match lesson:
		"steer":
			subject = _around_paddle(_court.get_paddle(Paddle.PLAYER))
		"rack" when _court.get_balls().size() > 1:
			subject = _court.global_transform * config.rack_area
		"bound":
			var half: Vector2 = Vector2(config.side_band_x, 6.0)
			var line: Rect2 = Rect2(Vector2.UP * config.bound_height - half, 2.0 * half)
			subject = _court.global_transform * line
		"target", "prize", "toy":
			subject = _around_target(lesson == "target", lesson == "toy")
		"visitor":
			subject = (_hud.stage.get_node("Visitors") as VisitorArt).get_first_rect()
		"slip":
			for paddle: Paddle in _court.get_paddles():
				if (paddle.get_node("Art") as PaddleArt).slip:
					subject = _around_paddle(paddle)
	return subject


func get_text(lesson: String) -> String:
	match lesson:
		"steer":
			return _steering_text()
		"auto" when uses_gamepad:
			return Words.of("{key} turns auto-play on and off", _key("toggle_auto_play"))
		"auto":
			var key: Dictionary = _key("toggle_auto_play")
			return Words.of("{key}, or the label at the top left, turns auto-play on and off", key)
		"shop" when uses_gamepad:
			return Words.of("You can afford something. Start opens the shop")
		"shop":
			return Words.of("You can afford something. The basket or Esc opens the shop")
	return Words.of(TEXTS[lesson]) if lesson in TEXTS else _key_text(lesson)


func _steering_text() -> String:
	if uses_gamepad:
		return Words.of("The stick moves your paddle")
	var keys: Dictionary = {
		"up": KeyBindings.first_name("paddle_up"), "down": KeyBindings.first_name("paddle_down")
	}
	if _hud.settings.follows_pointer:
		return Words.of("{up} and {down}, or the pointer, move your paddle", keys)
	return Words.of("{up} and {down} move your paddle", keys)


func _key_text(lesson: String) -> String:
	var key: Dictionary = _key("grab" if lesson == "grab" else "companion")
	match lesson:
		"toy":
			return Words.of(
				"This is a toy. Drag it, or press {key}, to arrange it", _key("arrange")
			)
		"grab":
			return Words.of("Drag a ball, or hold {key}, and let go to throw it", key)
		"companion":
			return Words.of("{key} makes the game small, to play on beside your work", key)
	if uses_gamepad:
		return Words.of("The right stick moves this window, and {key} goes back", key)
	var lines: PackedStringArray = [
		Words.of("Drag by the heart. Right-click it for a menu"),
		Words.of("Shift and the arrows move too, and {key} goes back", key),
	]
	return "\n".join(lines)


func _key(action: String) -> Dictionary:
	return {"key": BUTTONS[action] if uses_gamepad else KeyBindings.first_name(action)}


func _around_paddle(paddle: Paddle) -> Rect2:
	var body: Rect2 = (paddle.get_node("Art") as PaddleArt).get_body()
	return paddle.global_transform * body.grow_individual(6.0, 14.0, 6.0, 2.0)


func _around_target(for_hand: bool, is_toy: bool) -> Rect2:
	for target: CourtTarget in _court.get_targets():
		var is_alike: bool = target.for_hand == for_hand and (target.toy != null) == is_toy
		if is_alike and target.lit and (_hud.stage.is_manual or not for_hand):
			return target.global_transform * Rect2().grow(target.radius + TargetArt.RING_GAP)
	return Rect2()
