class_name BallKind
extends CourtBallKind
## A kind of ball's look. How it flies is the CourtBallKind's.

const PICTURE_RADIUS: float = 16.0

@export_group("Look")
## The ball is a circle of PICTURE_RADIUS in its middle. Without one, it is a disc of its colour.
@export var picture: Texture2D
## How fast it turns in flight. At 1 it turns as if it were rolling.
@export_range(0.0, 1.0) var spin: float = 0.0
## Keeps the right of the picture in front, in place of spinning.
@export var points_ahead: bool = false
## A fully transparent one stands for the ball's own colour.
@export var trail_color: Color = Color.TRANSPARENT
@export_range(0.0, 1.0, 0.01, "suffix:s") var trail_seconds: float = 0.5


## The colour of any ball's trail and halo.
static func glow_of(kind: BallKind, ball_color: Color) -> Color:
	return kind.trail_color if kind and kind.trail_color.a > 0.0 else ball_color


## Around the origin. `zoom` is screen pixels per pixel of `canvas`.
func draw_picture(canvas: CanvasItem, svgs: SvgCache, radius: float, zoom: float) -> void:
	var share: float = radius / PICTURE_RADIUS
	var texture: Texture2D = svgs.get_texture(picture, share * zoom)
	var size: Vector2 = texture.get_size() * share
	canvas.draw_texture_rect(texture, Rect2(-size / 2.0, size), false)
