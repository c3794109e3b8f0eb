class_name Greeter
extends Node
## Has a friend, the bear, a toy, a visitor or a keepsake answer a click. It must come before the
## Court in the tree, so that a click on a ball grabs the ball instead.

## `point` is in the window.
signal toy_clicked(toy: Toy, point: Vector2)
signal visitor_clicked

## Added around a body, for the ears and because it is moving.
const REACH: Vector2 = Vector2(3.0, 16.0)

@export var visitors: VisitorArt
@export var keepsakes: Node2D
@export var speech: Speech
@export var sounds: Sounds

@onready var _stage: Stage = Stage.of(self)


func _unhandled_input(event: InputEvent) -> void:
	if not (Hud.is_click(event) and _stage.shows_events()) or _stage.is_ribbon:
		return
	var point: Vector2 = (event as InputEventMouse).position
	var paddles: Array[Paddle] = _stage.court.get_paddles()
	for index: int in paddles.size():
		var art: PaddleArt = paddles[index].get_node_or_null("Art")
		if art == null:
			continue
		var reach: Rect2 = art.get_body().grow_individual(REACH.x, REACH.y, REACH.x, 0.0)
		if reach.has_point(art.to_local(point)):
			art.greet()
			speech.greet(paddles[index])
			sounds.play_note(&"hello", index)
			return
	for target: CourtTarget in _stage.court.get_targets():
		if target.toy is Toy and target.to_local(point).length() <= target.radius:
			toy_clicked.emit(target.toy, point)
			return
	if visitors.has_visitor_at(point):
		visitor_clicked.emit()
		return
	for art: KeepsakeArt in keepsakes.get_children():
		var index: int = art.find_prop(art.to_local(point))
		if index >= 0:
			art.hop(index)
			sounds.play_note(&"hello" if art.keepsake.cheers else &"hit", index)
			return
