//! Simple shapes, so a court can be seen and played before it has any art.

use godot::classes::{CanvasItem, StyleBoxFlat};
use godot::prelude::*;
use idle_court_core::court::{Config, Side, Spark, Target};

use crate::resources::Palette;
use crate::support::convert::to_godot;

const FLOOR_DEPTH: f32 = 40.0;
const HEADROOM: f32 = 40.0;
/// A glow shows that an ability is running.
const GLOW_WIDTH: f32 = 7.0;
const GLOW_ALPHA: f32 = 0.25;
const SPARK_FADE_SECONDS: f64 = 0.5;

pub fn draw_court(canvas: &mut CanvasItem, config: &Config, palette: &Palette) {
    let (band, bound) = (config.side_band_x as f32, -config.bound_height as f32);
    let (end, top) = (band + config.run_off as f32, config.ceiling_y() as f32 - HEADROOM);
    canvas.draw_rect(Rect2::from_components(-end, top, 2.0 * end, -top), palette.sky_color);
    canvas
        .draw_rect(Rect2::from_components(-end, 0.0, 2.0 * end, FLOOR_DEPTH), palette.floor_color);
    for left in [-end, band] {
        canvas.draw_rect(
            Rect2::from_components(left, top, end - band, -top),
            palette.line_color.with_alpha(0.08),
        );
    }
    let faint = palette.line_color.with_alpha(0.4);
    canvas
        .draw_dashed_line_ex(Vector2::new(-band, bound), Vector2::new(band, bound), faint)
        .width(2.0)
        .dash(8.0)
        .done();
    if let Some(rack) = config.rack {
        canvas
            .draw_rect_ex(Rect2::new(to_godot(rack.corner), to_godot(rack.size)), faint)
            .filled(false)
            .width(2.0)
            .done();
    }
}

pub fn draw_ball(canvas: &mut CanvasItem, radius: f64, color: Color) {
    canvas.draw_circle_ex(Vector2::ZERO, radius as f32, color).antialiased(true).done();
}

pub fn draw_glow(canvas: &mut CanvasItem, radius: f64, color: Color) {
    draw_ball(canvas, radius + f64::from(GLOW_WIDTH), color.with_alpha(GLOW_ALPHA));
}

/// A hollow ball, so that it is not taken for one that must be returned.
pub fn draw_spark(canvas: &mut CanvasItem, position: Vector2, spark: &Spark, color: Color) {
    let color = color.with_alpha((spark.seconds_left() / SPARK_FADE_SECONDS).min(1.0) as f32);
    let circle = canvas.draw_circle_ex(position, spark.ball.radius as f32 - 1.0, color);
    circle.filled(false).width(2.0).antialiased(true).done();
}

/// An arrow to each side, as a target aims a ball onward whichever way it was going.
pub fn draw_aim(canvas: &mut CanvasItem, target: &Target, palette: &Palette) {
    let color = if target.bounces { palette.sky_color } else { palette.line_color };
    let (length, way) =
        (0.7 * target.radius as f32, Vector2::from_angle(-target.angle.to_radians() as f32));
    for way in [way, way * Vector2::new(-1.0, 1.0)] {
        let (tip, barb) = (way * length, |angle| way * length - way.rotated(angle) * length * 0.35);
        let lines = [Vector2::ZERO, tip, tip, barb(0.6), tip, barb(-0.6)];
        canvas.draw_multiline_ex(&lines.into(), color).width(1.5).antialiased(true).done();
    }
}

/// A ring to pass through, or a disc to bounce off. Faint while it is not active.
pub fn draw_target(canvas: &mut CanvasItem, target: &Target, palette: &Palette) {
    let color = palette.line_color.with_alpha(if target.is_active { 0.9 } else { 0.15 });
    let circle =
        canvas.draw_circle_ex(Vector2::ZERO, target.radius as f32, color).antialiased(true);
    if target.bounces { circle.done() } else { circle.filled(false).width(3.0).done() }
}

pub fn draw_paddle(
    canvas: &mut CanvasItem,
    side: Side,
    size: Vector2,
    glows: bool,
    palette: &Palette,
) {
    let mut capsule = StyleBoxFlat::new_gd();
    capsule.set_bg_color(if side == Side::Player {
        palette.player_color
    } else {
        palette.partner_color
    });
    // Paddles on one side overlap, and would look like one without a border.
    capsule.set_border_width_all(1);
    capsule.set_border_color(palette.sky_color);
    capsule.set_corner_radius_all(size.x as i32);
    if glows {
        capsule.set_shadow_color(palette.line_color.with_alpha(2.0 * GLOW_ALPHA));
        capsule.set_shadow_size(2 * GLOW_WIDTH as i32);
    }
    canvas.draw_style_box(&capsule, Rect2::new(-size / 2.0, size));
}
