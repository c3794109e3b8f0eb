extends Node2D
## A match between two running copies, which only ever exchange their keys.
## To run two, use Debug > Customize Run Instances.

signal finished(is_in_step: bool)

const Line := preload("rollback_line.gd")
const Session := preload("rollback_session.gd")

@export var match_ticks: int = 3600

@onready var _session: Session = $Session
@onready var _line: Line = $Line
@onready var _lobby: Control = $Lobby
@onready var _status: Label = $Status


func _ready() -> void:
	_line.opened.connect(_start)
	_line.received.connect(func(packet: Array) -> void: _session.read_packet.callv(packet))
	_line.closed.connect(_stop)
	set_physics_process(false)


## A tick of the court for each of the engine's, which are 60 a second by default.
func _physics_process(_delta: float) -> void:
	if _session.agreed < match_ticks:
		_session.step(roundi(Input.get_axis(&"paddle_up", &"paddle_down")), match_ticks)
		var counts: Array[int] = [
			_session.agreed, match_ticks, _session.wrong_guesses, _line.dropped
		]
		_status.text = "Tick %d of %d    Wrong guesses %d    Packets dropped %d" % counts
		if _session.agreed == match_ticks:
			_compare.rpc(_session.checksum)
	_line.send(_session.write_packet())


func open(is_host: bool) -> void:
	var error: Error = _line.open(is_host)
	_lobby.visible = error != OK
	_status.text = error_string(error) if error else "Waiting for the other copy"


func _start() -> void:
	var side: int = Paddle.PLAYER if multiplayer.is_server() else Paddle.PARTNER
	($Keys as Label).text = "You are on the %s. Up and Down steer." % ["left", "right"][side]
	_session.start($Court, side)
	set_physics_process(true)


func _stop() -> void:
	if _session.agreed < match_ticks:
		_status.text = "The other copy is not there. Run the scene again."
	set_physics_process(false)


@rpc("any_peer", "reliable")
func _compare(other_checksum: int) -> void:
	while _session.agreed < match_ticks:
		await get_tree().physics_frame
	var is_in_step: bool = other_checksum == _session.checksum
	_status.text = "The two checksums agree." if is_in_step else "The two checksums differ."
	finished.emit(is_in_step)
