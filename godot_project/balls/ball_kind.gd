@tool
class_name BallKind
extends CourtBallKind
## Adds a look to CourtBallKind, which defines how the ball flies.

const PICTURE_RADIUS: float = 16.0

@export_group("Look")
## Draw the ball as a centred circle of PICTURE_RADIUS. Without a picture it is a plain disc.
@export var picture: Texture2D
## How fast it turns in flight. At 1 it turns as if it were rolling.
@export_range(0.0, 1.0) var spin: float = 0.0
## Points the picture's right side along the velocity, and ignores `spin`.
@export var points_ahead: bool = false
## If fully transparent, the ball's own colour is used.
@export var trail_color: Color = Color.TRANSPARENT
@export_range(0.0, 1.0, 0.01, "suffix:s") var trail_seconds: float = 0.5


## The colour of any ball's trail and halo.
static func glow_of(kind: BallKind, ball_color: Color) -> Color:
	return kind.trail_color if kind and kind.trail_color.a > 0.0 else ball_color


## Draws at the origin. `zoom` is screen pixels per unit of `canvas`.
func draw_picture(canvas: CanvasItem, svgs: SvgCache, radius: float, zoom: float) -> void:
	var share: float = radius / PICTURE_RADIUS
	var texture: Texture2D = svgs.get_texture(picture, share * zoom)
	var size: Vector2 = texture.get_size() * share
	canvas.draw_texture_rect(texture, Rect2(-size / 2.0, size), false)
