extends "input_events.gd"
## A court, a save or the whole game for a test to work on.

const SAVE = "user://save.json"

var court
var ball
var player
var partner
var saves
var game
var shop


## A default court that only `advance` moves.
func add_court():
	court = Court.new()
	court.running = false
	court.rng_seed = 1
	ball = Ball.new()
	player = Paddle.new()
	partner = Paddle.new()
	for child in [ball, player, partner]:
		court.add_child(child)
	add_child(court)


func add_saves():
	saves = SaveManager.new()
	saves.court = court
	add_child(saves)


func add_target(place):
	var target = CourtTarget.new()
	target.position = place
	court.add_child(target)
	return target


func add_game():
	game = load("res://main.tscn").instantiate()
	add_child(game)
	court = game.get_node("%Court")
	ball = court.get_balls()[0]
	player = court.get_paddle(Paddle.PLAYER)
	saves = game.get_node("%SaveManager")
	shop = game.get_node("%Shop")
	await frames()


func restart_game():
	game.free()
	await add_game()


func make_item(id):
	var made = CourtShopItem.new()
	made.id = id
	made.prices = [10]
	return made


func item(id):
	return shop.items[shop.items.find_custom(func(each): return each.id == id)]


func hud(part):
	return game.get_node("%Hud").get_node("%" + part)


func menu(part = ""):
	return game.get_menu().get_node("%" + part) if part else game.get_menu()


func settings():
	return game.get_node("%Settings")


## One return by the player.
func hit():
	ball.launch(player.position + Vector2(40, 0), Vector2(-600, 0))
	court.advance(3)


func miss():
	ball.launch(Vector2(court.effective_config.side_band_x - 1, -50), Vector2(300, 0))
	court.advance(1)


func write_text(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


## As on a computer that has had no other, so that no earlier game is kept aside.
func write_save(fields):
	for file in DirAccess.get_files_at("user://"):
		if ".backup-" in file:
			DirAccess.remove_absolute("user://" + file)
	write_text(SAVE, JSON.stringify(fields))


func write_settings(fields):
	write_text(Settings.PATH, JSON.stringify(fields))


func read_save(path = SAVE):
	return JSON.parse_string(FileAccess.get_file_as_string(path))


func away_for(length, rate = 10.0):
	var quit_at = int(Time.get_unix_time_from_system()) - length
	return {"last_quit_at": quit_at, "idle_fp_per_minute": rate, "soul_balance": 5}


func in_repo(path):
	return ProjectSettings.globalize_path("res://").path_join("..").path_join(path)


func fixture(file):
	return read_save(in_repo("tests/fixtures/" + file))
