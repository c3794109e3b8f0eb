@tool
extends CourtPhysics
## Makes every lob peak at the same low height, whatever its speed.

@export_range(5.0, 120.0, 1.0, "suffix:px") var turn_height: float = 24.0


func _arc_acceleration(entry_upward_speed: float) -> float:
	return entry_upward_speed * entry_upward_speed / (2.0 * turn_height)
