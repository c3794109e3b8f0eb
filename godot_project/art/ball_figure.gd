@tool
class_name BallFigure
extends CourtFigure
## Draws a ball from the values below. Call `queue_redraw` after changing them.

## Null for a plain disc of `color`.
var kind: BallKind
var radius: float
var color: Color
## True for the player's ball among several. It gets the same rim as the player.
var has_rim: bool = false
var has_halo: bool = false

var _svgs: SvgCache = SvgCache.new()


func _start() -> void:
	super()
	stage.climb.ink_changed.connect(queue_redraw)


## Every ball is outlined and no scenery is, so that a ball is found at a glance.
func _paint(brush: Brush, _config: CourtConfig) -> void:
	var rim: Vector2 = Lineup.rim(stage)
	if has_halo:
		brush.disc(Vector2.ZERO, radius + 8.0, Color(BallKind.glow_of(kind, color), 0.25))
	if has_rim or stage.is_ribbon:
		rim *= 1.0 if has_rim else 0.6
		brush.disc(Vector2.ZERO, radius + rim.y, Lineup.rim_color(stage))
		brush.disc(Vector2.ZERO, radius + rim.x, Color.WHITE)
	else:
		brush.disc(Vector2.ZERO, radius + 0.8 * rim.x, stage.climb.ink)
	if kind and kind.picture:
		brush.flush()
		kind.draw_picture(self, _svgs, radius, _get_zoom())
	else:
		brush.disc(Vector2.ZERO, radius, color)
		brush.disc(Vector2(-0.3, -0.35) * radius, 0.25 * radius, color.lightened(0.6))
