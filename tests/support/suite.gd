extends "files.gd"
## A court, a save or the whole game for a test to work on.

var court
var ball
var player
var partner
var saves
var game
var shop
## Whether `add_game` skips the wait for the first key of a new game.
var begins_at_once = true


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
	if DisplayServer.get_name() == "headless":
		get_window().size = DesktopWindow.DEFAULT_SIZE
	game = load("res://main.tscn").instantiate()
	court = game.get_node("%Court")
	court.rng_seed = 1
	add_child(game)
	ball = court.get_balls()[0]
	player = court.get_paddle(Paddle.PLAYER)
	saves = game.get_node("%SaveManager")
	shop = game.get_node("%Shop")
	if begins_at_once:
		game.begin()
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


## A uniquely named node of the HUD, or else of the ribbon's handle.
func hud(part):
	var found = game.get_node("%Hud").get_node_or_null("%" + part)
	return found if found else game.get_node("%Hud").handle.get_node("%" + part)


## A uniquely named node of the menu, or else of the open page, or else of the first that has one.
func menu(part = ""):
	var root = game.get_menu()
	var pages = root.get_node("%Pages")
	for scene in [root, pages.get_current_tab_control()] + pages.get_children():
		if part and scene.has_node("%" + part):
			return scene.get_node("%" + part)
	return null if part else root


## The shop's row or the friend's card with this id, or one of its parts.
func card(id, part = ""):
	var found = menu().find_child(id, true, false)
	return found.get_node("%" + part) if part else found


func settings():
	return game.get_node("%Settings")


## One return by the player.
func hit():
	ball.launch(player.position + Vector2(40, 0), Vector2(-600, 0))
	court.advance(3)


func miss():
	ball.launch(Vector2(court.effective_config.side_band_x - 1, -50), Vector2(300, 0))
	court.advance(1)
	# A friend may dive for it, but only once.
	if is_instance_valid(ball) and ball.state == Ball.PLAY_NORMAL and ball.velocity.x < 0.0:
		miss()
