//! Simple shapes, so a court can be seen and played before it has any art.

use godot::classes::{CanvasItem, StyleBoxFlat};
use godot::prelude::*;
use idle_court_core::court::Side;

use super::Court;
use crate::convert::to_godot;

const FLOOR_DEPTH: f32 = 40.0;
const HEADROOM: f32 = 40.0;

pub fn draw_court(canvas: &mut CanvasItem, court: &Gd<Court>) {
    let (config, palette) = (*court.bind().rules.config(), court.bind().palette);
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

pub fn draw_ball(canvas: &mut CanvasItem, court: &Gd<Court>) {
    let (radius, color) =
        (court.bind().rules.config().ball_radius, court.bind().palette.ball_color);
    canvas.draw_circle_ex(Vector2::ZERO, radius as f32, color).antialiased(true).done();
}

pub fn draw_paddle(canvas: &mut CanvasItem, court: &Gd<Court>, side: Side, size: Vector2) {
    let palette = court.bind().palette;
    let mut capsule = StyleBoxFlat::new_gd();
    capsule.set_bg_color(if side == Side::Player {
        palette.player_color
    } else {
        palette.partner_color
    });
    capsule.set_corner_radius_all(size.x as i32);
    canvas.draw_style_box(&capsule, Rect2::new(-size / 2.0, size));
}
