@tool
extends "hands.gd"
## Works on the game's own project.

const NEW_SVG = "res://art/new.svg"

var _shop
var _main


func _ready():
	if DisplayServer.get_name() == "headless":
		return
	await _wait(5.0)
	await _open_every_scene()
	EditorInterface.open_scene_from_path("res://main.tscn")
	EditorInterface.set_main_screen_editor("2D")
	await _wait(2.0)
	_main = EditorInterface.get_edited_scene_root()
	_court = _main.get_node("%Court")
	_shop = _main.get_node("%Shop")
	await _chart_a_campaign()
	var saved = await _save()
	await _preview()
	_require(await _save() == saved, "a preview changes no saved file")
	await _drag_a_target()
	await _measure()
	await _import_an_svg()
	await _reload()
	print("The designer is done")


func _files(folder, extensions):
	var found = []
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in extensions:
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if inner not in ["addons", ".godot"]:
			found += _files(folder.path_join(inner), extensions)
	return found


func _open_every_scene():
	for scene in _files("res://", ["tscn"]):
		EditorInterface.open_scene_from_path(scene)
		await _wait(0.1)
		EditorInterface.close_scene()


func _save():
	await _xdotool(["key", "ctrl+s"])
	await _wait(3.0)
	return _files("res://", ["tscn", "tres"]).map(FileAccess.get_file_as_string)


func _select(node):
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(node)
	await _wait(1.0)


func _preview():
	var stage = _main.get_node("%Stage")
	_require(_court.get_paddle(Paddle.PARTNER).get_node("Art").friend.id == "pip", "Pip is drawn")
	_require(stage.get_node("Backdrop").get_child_count() > 5, "the scenery is drawn")
	await _select(_shop)
	_shop.preview_purchases = 70
	_shop.preview_venue = "harbour"
	_shop.preview_mark = 4
	await _until(func(): return _court.get_paddles().size() == 8, "every friend comes")
	await _until(func(): return stage.climb.height == 4.0, "the court climbs")
	var scenery = load("res://venues/harbour/scenery.tres")
	await _until(func(): return stage.scenery == scenery, "the venue is shown")
	_require(_main.get_node("%Hud").get_node("%Volleys").text == "100", "the count is shown")
	_require(stage.get_node("Keepsakes").get_child(0).count > 0, "the keepsakes are shown")


func _drag_a_target():
	var spot = load("res://shop/harbour.tres").targets[0]
	var from = spot.position
	await _drag(from, from + Vector2(40, 30))
	var has_moved = func(): return _court.get_targets()[0].position.distance_to(from) > 40
	await _until(has_moved, "a target follows its handle")
	await _xdotool(["key", "ctrl+z"])
	await _until(func(): return _court.get_targets()[0].position == from, "undo puts it back")


## The whole shop takes minutes, and `cargo xtask tune --campaign` plays that.
func _chart_a_campaign():
	var items = _shop.items.duplicate()
	_shop.items = items.filter(func(item): return item.id in ["meadow", "higher_bound", "hoop"])
	await _select(_shop)
	var panel = _all("CourtCampaignPanel")[-1]
	await _click(panel.get_child(0))
	var chart = _all("CourtCampaignChart")[-1]
	await _until(chart.is_visible_in_tree, "the campaign is charted", 120)
	_shop.items = items


func _measure():
	await _select(_court)
	await _play_8_hours("climb and fall well")
	var figures = _all("CourtReportPanel")[-1].get_node("Figures")
	var income = RegEx.create_from_string("([0-9,]+)[.0-9]* friendship a").search(figures.text)
	_require(int(income.get_string(1)) > 10_000, "the report is of the previewed game")


## After a reload the editor saves every resource again, and may give it an id. So compare nodes.
func _saved_nodes():
	await _save()
	return FileAccess.get_file_as_string("res://main.tscn").split("[node", true, 1)[1]


func _reload():
	var saved = await _saved_nodes()
	GDExtensionManager.reload_extension("res://addons/idle_court/idle_court.gdextension")
	await _wait(3.0)
	var paddles = _court.get_children().filter(func(child): return child is Paddle)
	_require(paddles.size() == 2 and _court.get_balls().size() == 1, "a reload ends the preview")
	_require(await _saved_nodes() == saved, "a reload leaves none of the preview in the scene")


func _import_an_svg():
	DirAccess.copy_absolute("res://icon.svg", NEW_SVG)
	EditorInterface.get_resource_filesystem().scan()
	await _until(ResourceLoader.exists.bind(NEW_SVG), "a new SVG is imported")
	await _wait(1.0)
	_require(load(NEW_SVG) is DPITexture, "a new SVG can be drawn at any size")
