@tool
class_name Scenery
extends Resource
## What a venue looks like, from the ground to the top of the climb.

const OUTER_SPACE: Color = Color("1c1a40")
## The mark at which a sky with no colours of its own is at its darkest.
const DARKEST_MARK: int = 7
## The hue shift for each mark past the end of `skies`.
const HUE_STEP: float = 0.13

## Behind the court, from far to near.
@export var layers: Array[SceneryLayer] = []
## On and around the floor. These stay with the court at every height.
@export var props: Array[SceneryProp] = []
## The sky at the first mark, the second and so on. Below the first it is the config's `sky_color`.
@export var skies: PackedColorArray
## Tints every layer that is cloud.
@export var cloud_color: Color = Color(1.0, 1.0, 1.0, 0.3)
## The floor's top edge, mixed into the config's `floor_color` by its alpha.
@export var turf_color: Color = Color(1.0, 1.0, 1.0, 0.2)
## Stands for the venue in the shop.
@export var picture: Texture2D

@export_group("Targets")
## The picture's top square covers the target's circle. A tail may hang below it.
@export var hand_target: Texture2D
@export var prize: Texture2D


func get_sky(ground_sky: Color, marks: int) -> Color:
	if marks <= 0:
		return ground_sky
	if marks <= skies.size():
		return skies[marks - 1]
	if skies.is_empty():
		return ground_sky.lerp(OUTER_SPACE, minf(float(marks) / DARKEST_MARK, 1.0))
	var last: Color = skies[-1]
	return Color.from_hsv(fposmod(last.h + HUE_STEP * (marks - skies.size()), 1.0), last.s, last.v)
