@tool
extends CourtPhysics
## Keeps every lob in the air for the same time, whatever its speed.

@export_range(0.1, 3.0, 0.05, "suffix:s") var hang_time: float = 0.8


func _arc_acceleration(entry_upward_speed: float) -> float:
	return 2.0 * entry_upward_speed / hang_time
