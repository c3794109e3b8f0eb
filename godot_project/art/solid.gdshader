// No texture and no blending: without a GPU, that halves what the land costs to draw.
// Alpha mixes in the sky's colour instead, so the land follows the sky with no repaint.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

uniform vec3 sky;

varying vec3 paint;

void vertex() {
	paint = mix(sky, COLOR.rgb, COLOR.a);
}

void fragment() {
	COLOR = vec4(paint, 1.0);
}
