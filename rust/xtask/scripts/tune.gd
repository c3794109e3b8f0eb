extends SceneTree
## Plays the main scene's Court in each venue for `cargo xtask tune`, and prints one JSON
## message a line. The scene never enters the tree, so no save is opened.

var _game: Node
var _court: Court
var _shop: CourtShop
var _request: Dictionary
var _waiting: Array[Dictionary] = []
var _running: Dictionary[RallyStudy, Dictionary] = {}
var _venues: Dictionary[String, CourtShopItem] = {}


func _initialize() -> void:
	_request = JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]))
	var scene: PackedScene = load(ProjectSettings.get_setting("application/run/main_scene"))
	_game = scene.instantiate()
	_court = _game.find_children("*", "Court")[0]
	_court.rng_seed = _request["seed"]
	_shop = _game.find_children("*", "CourtShop")[0]
	for item: CourtShopItem in _shop.items:
		if item.venue:
			_venues[item.id] = item
	var error: String = _validate_request()
	if error:
		_send("error", error)
	else:
		_plan()
		_send("total", _waiting.size())


func _process(_delta: float) -> bool:
	for study: RallyStudy in _running.keys():
		if study.is_finished():
			_send("outcome", _running[study].merged(study.get_report()))
			_running.erase(study)
	while not _waiting.is_empty() and _running.size() < OS.get_processor_count():
		_start(_waiting.pop_front())
	return _waiting.is_empty() and _running.is_empty()


func _finalize() -> void:
	_game.free()


func _validate_request() -> String:
	if _request["venue"] and not _venues.has(_request["venue"]):
		return "there is no venue %s. Choose from: %s" % [_request["venue"], _list(_venues.keys())]
	for axis: Dictionary in _request["sweep"]:
		var tunables: Dictionary[String, Dictionary] = _tunables(_court.config)
		if not tunables.has(axis["name"]):
			return "%s is not a tunable. Choose from: %s" % [axis["name"], _list(tunables.keys())]
		var tunable: Dictionary = tunables[axis["name"]]
		for value: float in axis["values"]:
			if tunable["type"] == TYPE_INT and value != roundf(value):
				return "%s takes whole numbers, but the sweep has %s" % [axis["name"], value]
			var limits: PackedFloat64Array = str(tunable["hint_string"]).split_floats(",")
			if tunable["owner"] is Paddle and (value < limits[0] or value > limits[1]):
				return "%s must be from %s to %s" % [axis["name"], limits[0], limits[1]]
	return ""


func _plan() -> void:
	var points: Array[Array] = [[]]
	for axis: Dictionary in _request["sweep"]:
		var extended: Array[Array] = []
		for point: Array in points:
			for value: float in axis["values"]:
				extended.append(point + [value])
		points = extended
	for venue: String in _venues:
		if not _request["venue"] or _request["venue"] == venue:
			for point: Array in points:
				_waiting.append({"index": _waiting.size(), "venue": venue, "values": point})


func _start(job: Dictionary) -> void:
	# Choosing the venue in the shop also brings the venue's targets and the first friend.
	var venue: CourtShopItem = _venues[job["venue"]]
	var progression: ProgressionData = _shop.save_manager.progression
	progression.from_dict({"purchases": {venue.id: venue.prices.size()}})
	_shop.choose_venue(venue)
	var config: CourtConfig = venue.venue.duplicate()
	if config.physics:
		config.physics = config.physics.duplicate()
	var tunables: Dictionary[String, Dictionary] = _tunables(config)
	var values: Array = job["values"]
	for axis: int in values.size():
		var tunable: Dictionary = tunables[_request["sweep"][axis]["name"]]
		var object: Object = tunable["owner"]
		object.set(tunable["name"], type_convert(values[axis], tunable["type"]))
	if config.get_problem():
		_send("outcome", job.merged({"verdict": "impossible", "advice": config.get_problem()}))
		return
	_court.config = config
	_running[_court.start_rally_study(_request["hours"] * 3600.0)] = job


## Every number with a range on the config, its physics or the player's paddle, by name.
func _tunables(config: CourtConfig) -> Dictionary[String, Dictionary]:
	var tunables: Dictionary[String, Dictionary] = {}
	for object: Object in [config, config.physics, _court.get_paddle(Paddle.PLAYER)]:
		for property: Dictionary in object.get_property_list() if object else []:
			var is_tunable: bool = object is Resource or str(property["name"]).begins_with("ai_")
			if is_tunable and property["hint"] == PROPERTY_HINT_RANGE:
				tunables[property["name"]] = property.merged({"owner": object})
	return tunables


func _list(names: Array) -> String:
	return ", ".join(PackedStringArray(names))


func _send(kind: String, content: Variant) -> void:
	print(JSON.stringify({kind: content}))
