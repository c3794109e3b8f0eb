extends Node
## A line to one other copy, over ENet. It delays and drops packets, as a bad network would.

signal opened
signal closed
signal received(packet: Array)

@export var address: String = "127.0.0.1"
@export var port: int = 47611
## Each packet takes from half to one and a half times this long, so they also arrive out of order.
@export_range(0.0, 0.5, 0.01, "suffix:s") var delay: float = 0.08
@export_range(0.0, 0.9, 0.01) var loss: float = 0.2

var dropped: int = 0


func _ready() -> void:
	multiplayer.peer_connected.connect(opened.emit.unbind(1))
	multiplayer.peer_disconnected.connect(closed.emit.unbind(1))
	multiplayer.connection_failed.connect(closed.emit)


func open(is_host: bool) -> Error:
	var peer: ENetMultiplayerPeer = ENetMultiplayerPeer.new()
	if is_host:
		peer.set_bind_ip(address)
	var error: Error = peer.create_server(port, 1) if is_host else peer.create_client(address, port)
	if error == OK:
		multiplayer.multiplayer_peer = peer
	return error


func send(packet: Array) -> void:
	if randf() < loss:
		dropped += 1
	else:
		get_tree().create_timer(delay * randf_range(0.5, 1.5)).timeout.connect(
			_send_now.bind(packet)
		)


func _send_now(packet: Array) -> void:
	if multiplayer.get_peers():
		_receive.rpc(packet)


@rpc("any_peer", "unreliable")
func _receive(packet: Array) -> void:
	received.emit(packet)
