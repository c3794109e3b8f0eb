class_name Arranger
extends Control
## The mode in which the player moves toys on the live court. It holds the state, and its children
## read the input and show it.

signal closed
## The selection, the held toy or the layout has changed.
signal changed
signal cancelled
signal placed
## `problem` is from `CourtShop.get_place_problem`.
signal refused(problem: String)

const MAX_ANGLE: float = 80.0

@export var shop: CourtShop
@export var stage: Stage

var selected: Toy
## Where the selected toy is being carried, in the form that a layout has. Empty if it is not.
var held: Dictionary = {}
## Why the held toy cannot be dropped, or empty.
var held_problem: String
## As `CourtShop.get_layout` gives it.
var layout: Dictionary = {}

## What `get_choices` gave before each change, oldest first.
var _history: Array[Dictionary] = []

@onready var tray: ToyTray = %Tray


func _ready() -> void:
	shop.changed.connect(_read_layout)
	_read_layout()
	var toys: Array[Toy] = Toy.owned(shop)
	select(toys[maxi(toys.find_custom(layout.keys().has), 0)])


func select(toy: Toy) -> void:
	selected = toy
	cancel()


## A toy that is being carried goes back to where it was.
func cancel() -> void:
	held = {}
	held_problem = ""
	cancelled.emit()
	changed.emit()


## The selected toy's place: where it is held, or else stands, or else would put itself.
func get_place() -> Dictionary:
	var home: Dictionary = {"position": selected.home_position, "angle": selected.home_angle}
	return held if held else layout.get(selected, home)


## Carries the selected toy. The court does not change until `drop`.
func hold(point: Vector2, angle: float) -> void:
	held = {"position": point.round(), "angle": roundf(clampf(angle, -MAX_ANGLE, MAX_ANGLE))}
	_check_place()
	changed.emit()


## If the place is refused, the toy stays where it was.
func drop() -> void:
	var place: Dictionary = held
	var problem: String = held_problem
	if problem:
		refused.emit(problem)
	cancel()
	if place and not problem:
		change(shop.place.bind(selected, place.position, place.angle))


func put_away() -> void:
	cancel()
	change(shop.put_away.bind(selected))


## Puts the selected toy away, or on the court. If its home is taken, it is held there to be moved.
func toggle() -> void:
	if selected in layout:
		put_away()
		return
	hold(get_place().position, get_place().angle)
	if held_problem in ["", "no_slot", "read_only"]:
		drop()


## The layout, and what a visitor's answer also changes.
func get_choices() -> Dictionary:
	return {
		"layout": shop.get_layout(),
		"ball": shop.get_ball(),
		"partner": shop.get_partner(),
		"balls": shop.balls_in_play,
	}


## Runs a command of the shop, so that `undo` can take it back.
func change(command: Callable) -> void:
	var before: Dictionary = get_choices()
	command.call()
	if get_choices() != before:
		_history.append(before)
		placed.emit()


func close() -> void:
	cancel()
	closed.emit()


func can_undo() -> bool:
	return not _history.is_empty()


func undo() -> void:
	cancel()
	if not can_undo():
		return
	var choices: Dictionary = _history.pop_back()
	if choices.ball != shop.get_ball():
		shop.choose_ball(choices.ball)
	if choices.partner != shop.get_partner():
		shop.choose_partner(choices.partner)
	if choices.balls != shop.balls_in_play:
		shop.balls_in_play = choices.balls
	shop.set_layout(choices.layout)
	placed.emit()


## Starts a drag with the mouse button that is already down, at `point` in the window.
func pick_up(toy: Toy, point: Vector2) -> void:
	(%Pointer as ArrangerPointer).carry(toy, point)


func _read_layout() -> void:
	layout = shop.get_layout()
	_check_place()
	if selected:
		changed.emit()


func _check_place() -> void:
	held_problem = shop.get_place_problem(selected, held.position, held.angle) if held else ""
