extends Node2D
## A match between two running copies, which only ever exchange their keys.
## To run two, use Debug > Customize Run Instances.

signal finished(is_in_step: bool)

const Keys := preload("keys.gd")
const Line := preload("rollback_line.gd")
const Session := preload("rollback_session.gd")

@export var match_ticks: int = 3600

var session: Session

@onready var _line: Line = $Line
@onready var _lobby: Control = $Lobby
@onready var _status: Label = $Status


func _ready() -> void:
	Keys.add({&"paddle_up": KEY_UP, &"paddle_down": KEY_DOWN})
	_line.opened.connect(_start)
	_line.received.connect(func(packet: Array) -> void: session.read_packet.callv(packet))
	_line.closed.connect(_stop)
	set_physics_process(false)


## A tick of the court for each of the engine's, which are 60 a second by default.
func _physics_process(_delta: float) -> void:
	if session.agreed < match_ticks:
		session.step(roundi(Input.get_axis(&"paddle_up", &"paddle_down")), match_ticks)
		var counts: Array[int] = [session.agreed, match_ticks, session.wrong_guesses, _line.dropped]
		_status.text = "Tick %d of %d    Wrong guesses %d    Packets dropped %d" % counts
		if session.agreed == match_ticks:
			_compare.rpc(session.checksum)
	_line.send(session.write_packet())


func open(is_host: bool) -> void:
	var error: Error = _line.open(is_host)
	_lobby.visible = error != OK
	_status.text = error_string(error) if error else "Waiting for the other copy"


func _start() -> void:
	session = Session.new($Court, Paddle.PLAYER if multiplayer.is_server() else Paddle.PARTNER)
	set_physics_process(true)


func _stop() -> void:
	if not session or session.agreed < match_ticks:
		_status.text = "The other copy is not there. Run the scene again."
	set_physics_process(false)


@rpc("any_peer", "reliable")
func _compare(other_checksum: int) -> void:
	while session.agreed < match_ticks:
		await get_tree().physics_frame
	var is_in_step: bool = other_checksum == session.checksum
	_status.text = "Both ended on %d" % other_checksum if is_in_step else "The copies differ"
	finished.emit(is_in_step)
