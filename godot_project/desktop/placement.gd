class_name Placement
extends RefCounted
## Where a window goes among the screens. Each function needs at least one screen.

## The companion snaps to a screen's edge within this many pixels, at 100% scale.
const SNAP: float = 16.0
## The most that a taskbar can change a screen's usable area, as a share of its height.
const TASKBAR_SHARE: float = 0.1


## The screen that has most of `rect`, or else the first.
static func screen_of(rect: Rect2i, screens: Array[Screen]) -> Screen:
	var best: Screen = screens[0]
	for screen: Screen in screens:
		if screen.rect.intersection(rect).get_area() > best.rect.intersection(rect).get_area():
			best = screen
	return best


## Moves and shrinks `rect` onto its screen, with `headroom` left over it.
static func in_view(rect: Rect2i, screens: Array[Screen], headroom: int = 0) -> Rect2i:
	var room: Rect2i = screen_of(rect, screens).rect.grow_side(SIDE_TOP, -headroom)
	var size: Vector2i = rect.size.min(room.size)
	if not room.intersects(rect):
		return Rect2i(room.get_center() - Vector2i(size * 0.5), size)
	return Rect2i(rect.position.clamp(room.position, room.end - size), size)


## Like `in_view`, and also snaps to a nearby edge.
static func snap(rect: Rect2i, screens: Array[Screen]) -> Rect2i:
	var placed: Rect2i = in_view(rect, screens)
	var screen: Screen = screen_of(placed, screens)
	for axis: int in 2:
		var gaps: Array[int] = [
			screen.rect.position[axis] - placed.position[axis],
			screen.rect.end[axis] - placed.end[axis]
		]
		var nearest: int = gaps[0] if absi(gaps[0]) < absi(gaps[1]) else gaps[1]
		if absi(nearest) <= SNAP * screen.scale:
			placed.position[axis] += nearest
	return placed


## Maps `rect` from `home`, a screen that may have changed or gone, to a current screen. It keeps
## its apparent size and relative position, so a window in a corner stays in that corner.
static func restore(rect: Rect2i, home: Screen, screens: Array[Screen]) -> Rect2i:
	var screen: Screen = _closest_screen(home, screens)
	var size: Vector2i = Vector2i((rect.size * (screen.scale / home.scale)).round())
	return at_anchor(size, anchor_of(rect, home.rect, Vector2.ZERO), screen.rect)


## Where `rect` is in `room`, from 0 at the left or top edge to 1 at the right or bottom edge.
## An axis that `rect` fills keeps its value from `fallback`.
static func anchor_of(rect: Rect2i, room: Rect2i, fallback: Vector2) -> Vector2:
	var anchor: Vector2 = fallback
	for axis: int in 2:
		var free: float = room.size[axis] - rect.size[axis]
		if free > 0.0:
			anchor[axis] = clampf((rect.position[axis] - room.position[axis]) / free, 0.0, 1.0)
	return anchor


## The reverse of `anchor_of`. It shrinks `size` to fit `room`.
static func at_anchor(size: Vector2i, anchor: Vector2, room: Rect2i) -> Rect2i:
	var fitted: Vector2i = size.min(room.size)
	return Rect2i(room.position + Vector2i((anchor * Vector2(room.size - fitted)).round()), fitted)


## Screens have no stable ids, so match by size first and by position second.
static func _closest_screen(home: Screen, screens: Array[Screen]) -> Screen:
	var best: Screen = screens[0]
	for screen: Screen in screens:
		if _similarity(screen, home) > _similarity(best, home):
			best = screen
	return best


## The match is approximate, as a taskbar grows with the display scale.
static func _similarity(one: Screen, other: Screen) -> int:
	var slack: float = TASKBAR_SHARE * other.rect.size.y
	var is_as_large: bool = one.rect.size.distance_to(other.rect.size) <= slack
	return 2 * int(is_as_large) + int(one.rect.position.distance_to(other.rect.position) <= slack)
