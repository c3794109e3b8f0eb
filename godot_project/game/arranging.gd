class_name Arranging
extends Node
## Opens and closes the Arranger. Auto-play runs meanwhile, so the game goes on earning.

## It has opened or closed, or its tray has a new height.
signal changed

## Loaded when it is first needed, which keeps the launch short.
const SCENE: String = "res://toys/arranger.tscn"

@export var shop: CourtShop
@export var stage: Stage
@export var hud: Hud
@export var sounds: Sounds

## Null unless it is open. Typed as Control, as naming its class would load it at launch.
var arranger: Control

var _tray: Control
## The last press, which decides whose help is shown first.
var _last_press: InputEvent = InputEventMouseButton.new()


func _ready() -> void:
	# An import or a reset may take away the toy that is selected.
	shop.save_manager.loaded.connect(close)


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_last_press = event


func is_open() -> bool:
	return arranger != null


func get_tray_height() -> float:
	return _tray.size.y if is_open() else 0.0


## With no toy owned, it does nothing.
func open(toy: Toy = null) -> void:
	if not is_open() and Toy.owned(shop):
		arranger = (load(SCENE) as PackedScene).instantiate()
		arranger.set(&"shop", shop)
		arranger.set(&"stage", stage)
		arranger.connect(&"closed", _on_closed)
		arranger.connect(&"placed", sounds.play.bind(&"place"))
		arranger.connect(&"refused", sounds.play.bind(&"refusal").unbind(1))
		sounds.prepare(&"place")
		hud.add_sibling(arranger)
		_tray = arranger.get(&"tray")
		_tray.call(&"note_input", _last_press)
		_tray.resized.connect(changed.emit)
		hud.hints.mark_seen("toy")
		changed.emit()
	if is_open() and toy:
		arranger.call(&"select", toy)


## For a click on a toy, at `point` in the window.
func open_at(toy: Toy, point: Vector2) -> void:
	open()
	if is_open():
		arranger.call(&"pick_up", toy, point)


## Goes to the wish's venue, with its ball. The visitor's own answer can be undone.
func open_for_wish(wish: CourtWish, uses_answer: bool) -> void:
	if wish.venue != shop.get_venue():
		shop.choose_venue(wish.venue)
	if wish.ball != shop.get_ball():
		shop.choose_ball(wish.ball)
	open()
	if is_open() and uses_answer:
		arranger.call(&"change", shop.use_answer.bind(wish))


func close() -> void:
	if is_open():
		arranger.call(&"close")


func _on_closed() -> void:
	arranger.hide()
	arranger.process_mode = PROCESS_MODE_DISABLED
	arranger.queue_free()
	arranger = null
	changed.emit()
