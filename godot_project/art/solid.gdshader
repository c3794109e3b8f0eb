// No texture and no blending: without a GPU, that halves what the ground costs to draw.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

varying vec4 paint;

void vertex() {
	paint = COLOR;
}

void fragment() {
	COLOR = paint;
}
