extends SceneTree
## One round of `cargo xtask bench holds`. Prints the seconds that each call takes, as JSON.

const LATE_GAME: String = "res://../tests/fixtures/everything_bought.json"
## Work that a call defers is done within this many frames.
const FRAMES: int = 4
const REST_MSEC: int = 10
const LAST_PURCHASE: String = "picnic"

var _game: Node
var _shop: CourtShop


func _initialize() -> void:
	await process_frame
	var times: Dictionary[String, float] = {}
	await _launch()
	times.purchase = await _time(_shop.buy.bind(_last_purchase()))
	times.venue = await _time_slowest_venue()
	times.flat_custom = await _time_save(_flat_custom())
	times.nested_custom = await _time_save(_nested_custom())
	_shop.save_manager.progression.custom = {}
	times.quit = _time_quit()
	await _launch()
	_shop.buy(_last_purchase())
	times.quit_after_purchase = _time_quit()
	await _launch()
	_shop.max_wishes = 1
	for _frame: int in FRAMES:
		await _rest()
	times.quit_while_wishing = _time_quit()
	await _launch()
	times.wish = await _time_wish()
	times.merge(await _time_arranging())
	_game.free()
	times.small_scrapbook = _time_scrapbook(100)
	times.large_scrapbook = _time_scrapbook(1000)
	print(JSON.stringify(times))
	quit()


## Opens a game with all but one level bought, and waits for its idle rate.
func _launch() -> void:
	var save: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(LATE_GAME))
	save.purchases[LAST_PURCHASE] -= 1
	save.soul_balance = 9_000_000_000
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	_game = scene.instantiate()
	_shop = _game.find_children("*", "CourtShop")[0]
	_shop.save_manager.save_path = "user://%d.json" % Time.get_ticks_usec()
	FileAccess.open(_shop.save_manager.save_path, FileAccess.WRITE).store_string(
		JSON.stringify(save)
	)
	_shop.max_wishes = 0
	root.add_child(_game)
	_shop.save_manager.court.running = false
	await process_frame
	await _shop.save_manager.idle_rate_changed


func _last_purchase() -> CourtShopItem:
	return _shop.items.filter(func(item: CourtShopItem) -> bool: return item.id == LAST_PURCHASE)[0]


## The longest of the frame with the call in it and the next few.
func _time(action: Callable) -> float:
	var longest: float = 0.0
	for frame: int in FRAMES:
		var started: int = Time.get_ticks_usec()
		if frame == 0:
			action.call()
		await process_frame
		longest = maxf(longest, _seconds_since(started))
	return longest


## A real frame mostly sleeps. A busy loop would take a core from the background threads.
func _rest() -> void:
	OS.delay_msec(REST_MSEC)
	await process_frame


func _time_slowest_venue() -> float:
	var slowest: float = 0.0
	for item: CourtShopItem in _shop.items:
		if item.venue and item != _shop.get_venue():
			await _shop.save_manager.idle_rate_changed
			slowest = maxf(slowest, await _time(_shop.choose_venue.bind(item)))
	await _shop.save_manager.idle_rate_changed
	return slowest


## Carries a toy and drops it, while a visitor waits and the last place's forecast is still running.
func _time_arranging() -> Dictionary[String, float]:
	var arranging: Node = _game.get_node("%Arranging")
	var times: Dictionary[String, float] = {
		"first_arranging": await _time(Callable(arranging, "open"))
	}
	var arranger: Node = arranging.get("arranger")
	var forecast: Node = arranger.get_node("%Forecast")
	while not forecast.get("after").is_settled:
		await _rest()
	times.merge({"arranging": 0.0, "forecast": 0.0})
	for x: float in [-100.0, 0.0, 100.0]:
		var carry: float = await _time(Callable(arranger, "hold").bind(Vector2(x, -260.0), 20.0))
		var started: int = Time.get_ticks_usec()
		var drop: float = await _time(Callable(arranger, "drop"))
		while not forecast.get("after").report:
			await _rest()
		times.arranging = maxf(times.arranging, maxf(carry, drop))
		times.forecast = maxf(times.forecast, _seconds_since(started))
	arranging.call("close")
	await _shop.save_manager.idle_rate_changed
	return times


## The longest frame while a wish is made, up to the visitor's arrival.
func _time_wish() -> float:
	_shop.max_wishes = 1
	var longest: float = 0.0
	while _shop.get_wishes().is_empty():
		OS.delay_msec(REST_MSEC)
		longest = maxf(longest, await _time(OS.delay_usec.bind(0)))
	return longest


func _time_save(custom: Dictionary) -> float:
	_shop.save_manager.save()
	_shop.save_manager.progression.custom = custom
	var elapsed: float = await _time(_shop.save_manager.save_in_background)
	if not _shop.save_manager.save():
		push_error("A custom of 1 MB was not saved.")
	return elapsed


## Each of these two is about 1 MB of JSON.
func _flat_custom() -> Dictionary:
	var custom: Dictionary = {}
	for number: int in 36_000:
		custom["an_entry_%d" % number] = 1_000_000 + number
	return custom


func _nested_custom() -> Dictionary:
	var records: Array = []
	for number: int in 19_000:
		records.append({"id": number, "name": "item %d" % number, "level": number % 7, "x": 0.5})
	return {"records": records}


func _time_quit() -> float:
	_shop.save_manager.save()
	var started: int = Time.get_ticks_usec()
	root.remove_child(_game)
	var elapsed: float = _seconds_since(started)
	_game.free()
	return elapsed


## Opens a shop that earns all of its pages at once, and lists them. Returns the time for one page.
func _time_scrapbook(pages: int) -> float:
	var shop: CourtShop = CourtShop.new()
	shop.save_manager = SaveManager.new()
	for index: int in 2 * pages:
		var item: CourtShopItem = CourtShopItem.new()
		item.id = str(index)
		item.prices = [1]
		shop.items.append(item)
	for index: int in pages:
		var feat: CourtFeat = CourtFeat.new()
		feat.id = str(index)
		feat.measure = CourtFeat.OWNED
		shop.feats.append(feat)
	shop.save_manager.progression.from_dict({"purchases": {"0": 1}})
	var started: int = Time.get_ticks_usec()
	root.add_child(shop)
	if shop.get_pages().size() != pages:
		push_error("A page that was due was not earned.")
	var elapsed: float = _seconds_since(started)
	shop.save_manager.free()
	shop.free()
	return elapsed / pages


func _seconds_since(usec: int) -> float:
	return (Time.get_ticks_usec() - usec) / 1e6
