extends SceneTree
## One round of `cargo xtask bench speed`. Prints each measure's seconds a tick, as a line of JSON.

const LATE_GAME: String = "res://../tests/fixtures/everything_bought.json"
const HOUR: float = 3600.0
const TICK_RATE: int = 60
## Two minutes of play, which has both hits and misses.
const TICKS: int = 7200
const WARM_UP_TICKS: int = 600
const ROLLBACK_TICKS: int = 8


func _initialize() -> void:
	await process_frame
	var times: Dictionary[String, float] = {
		"report": _time_report(1, 8.0 * HOUR),
		"abilities": _time_fullest(true),
		"fullest": _time_fullest(false),
		"four_balls": _time_report(4, HOUR),
		"forty_balls": _time_report(40, HOUR),
		"advance": _time_advance(),
		"rollback": _time_rollback(),
		"small_shop": _time_can_buy(200),
		"large_shop": _time_can_buy(2000),
	}
	print(JSON.stringify(times))
	quit()


func _time_report(balls: int, seconds: float) -> float:
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var game: Node = scene.instantiate()
	var court: Court = game.find_children("*", "Court")[0]
	court.rng_seed = 1
	for _extra: int in balls - 1:
		court.add_child(Ball.new())
	var started: int = Time.get_ticks_usec()
	court.rally_report(seconds)
	var elapsed: float = _seconds_since(started)
	game.free()
	return elapsed / (seconds * TICK_RATE)


func _time_fullest(has_toys: bool) -> float:
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	var game: Node = scene.instantiate()
	var shop: CourtShop = game.find_children("*", "CourtShop")[0]
	var court: Court = shop.save_manager.court
	court.rng_seed = 1
	shop.save_manager.progression.from_dict(
		JSON.parse_string(FileAccess.get_file_as_string(LATE_GAME))
	)
	if not has_toys:
		_remove_toys_and_abilities(shop)
	# Outside the tree, a shop opens when it is first used.
	shop.choose_venue(shop.get_venue())
	if court.get_paddles().size() != 8:
		push_error("The late game has %d paddles, not 8." % court.get_paddles().size())
	var started: int = Time.get_ticks_usec()
	court.rally_report(8.0 * HOUR)
	var elapsed: float = _seconds_since(started)
	game.free()
	return elapsed / (8.0 * HOUR * TICK_RATE)


## By `get` and `set`, as the checkout that it is compared with may have neither.
func _remove_toys_and_abilities(shop: CourtShop) -> void:
	shop.items = shop.items.filter(func(item: CourtShopItem) -> bool: return not item.get("is_toy"))
	shop.feats = []
	var kinds: Array = shop.items.map(func(item: CourtShopItem) -> Resource: return item.ball_kind)
	for holder: Resource in kinds + shop.friends:
		if holder:
			holder.set("abilities", [])


func _time_advance() -> float:
	var court: Court = _add_court(1)
	var started: int = Time.get_ticks_usec()
	for _tick: int in TICKS:
		court.advance(1)
	return _seconds_since(started) / TICKS


## Each frame goes back 7 ticks and plays 8, so the game moves on by one.
func _time_rollback() -> float:
	var court: Court = _add_court(2)
	var snapshots: Array[PackedByteArray] = []
	for _tick: int in ROLLBACK_TICKS:
		court.advance(1)
		snapshots.append(court.snapshot())
	var started: int = Time.get_ticks_usec()
	for frame: int in TICKS:
		var oldest: int = frame % ROLLBACK_TICKS
		if not court.restore(snapshots[oldest]):
			push_error("Court.restore refused its own snapshot in frame %d." % frame)
			break
		for _tick: int in ROLLBACK_TICKS:
			court.advance(1)
		snapshots[oldest] = court.snapshot()
	return _seconds_since(started) / TICKS


func _time_can_buy(count: int) -> float:
	var shop: CourtShop = CourtShop.new()
	var save_manager: SaveManager = SaveManager.new()
	save_manager.award(1)
	shop.save_manager = save_manager
	for index: int in count:
		var item: CourtShopItem = CourtShopItem.new()
		item.id = str(index)
		item.prices = [1]
		item.effects = {"paddle_speed": 1.0}
		shop.items.append(item)
	root.add_child(shop)
	var started: int = Time.get_ticks_usec()
	if not shop.items.all(shop.can_buy):
		push_error("An item that can be afforded was refused.")
	var elapsed: float = _seconds_since(started)
	shop.free()
	save_manager.free()
	return elapsed / count


func _add_court(balls: int) -> Court:
	var court: Court = Court.new()
	court.running = false
	court.rng_seed = 1
	for _ball: int in balls:
		court.add_child(Ball.new())
	var player: Paddle = Paddle.new()
	var partner: Paddle = Paddle.new()
	partner.side = Paddle.PARTNER
	court.add_child(player)
	court.add_child(partner)
	root.add_child(court)
	var save_manager: SaveManager = SaveManager.new()
	save_manager.save_path = "user://bench_%d.json" % balls
	save_manager.court = court
	root.add_child(save_manager)
	# Last, because loading a save sets the player's mode.
	player.is_idle = true
	court.advance(WARM_UP_TICKS)
	return court


func _seconds_since(usec: int) -> float:
	return (Time.get_ticks_usec() - usec) / 1e6
