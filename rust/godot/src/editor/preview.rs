//! The court's invisible lines, some sample arcs and the paths from targets that aim, drawn in the 2D view.

use godot::classes::{CanvasItem, ThemeDb};
use godot::prelude::*;
use idle_court_core::court::{ArcRule, Side, sample_arc};

use crate::nodes::court::Court;
use crate::nodes::court_child::HasGame;
use crate::support::convert::to_godot;

pub const BOUND_COLOR: Color = Color::from_rgb(1.0, 0.8, 0.35);
pub const BAND_COLOR: Color = Color::from_rgb(1.0, 0.45, 0.45);
pub const AIM_COLOR: Color = Color::from_rgb(1.0, 0.6, 0.95);
const CEILING_COLOR: Color = Color::from_rgb(0.55, 0.75, 1.0);
const FLOOR_COLOR: Color = Color::from_rgb(0.6, 0.9, 0.6);
/// Keeps the lines and labels readable on a sky of any colour.
const OUTLINE_COLOR: Color = Color::from_rgba(0.1, 0.08, 0.12, 0.8);
const LABEL_SIZE: i32 = 14;

/// Call it while `court` is drawing.
pub fn draw(court: &Gd<Court>) {
    let canvas: &mut CanvasItem = &mut court.clone().upcast::<CanvasItem>();
    let (config, scripted) = (court.bind().court_config(), court.bind().scripted_rule());
    let (band, bound, ceiling) =
        (config.side_band_x as f32, -config.bound_height as f32, config.ceiling_y() as f32);
    let end = band + config.run_off as f32;

    for (y, half_width, color, name) in [
        (0.0, end, FLOOR_COLOR, "floor"),
        (bound, band, BOUND_COLOR, "bound"),
        (ceiling, band, CEILING_COLOR, "arc ceiling"),
    ] {
        line(canvas, &[Vector2::new(-half_width, y), Vector2::new(half_width, y)].into(), color);
        label(canvas, Vector2::new(8.0 - band, y - 6.0), name, color);
    }
    for x in [-band, band] {
        line(canvas, &[Vector2::new(x, 0.0), Vector2::new(x, ceiling)].into(), BAND_COLOR);
    }
    label(canvas, Vector2::new(band + 6.0, -8.0), "side band", BAND_COLOR);

    // The partner's gentlest and hardest lobs, and the player's hardest.
    let rule: &dyn ArcRule = scripted.as_ref().map_or(&config.physics, |rule| rule);
    for (start, degrees, speed) in [
        (-0.4, config.partner_return_angle, config.serve_speed),
        (-0.75, config.partner_return_angle, config.max_speed),
        (-0.75, config.return_angle, config.max_speed),
    ] {
        let path: PackedVector2Array =
            sample_arc(&config, rule, start * config.paddle_x, degrees, speed)
                .into_iter()
                .map(to_godot)
                .collect();
        let Some(&apex) =
            path.as_slice().iter().min_by(|a, b| a.y.total_cmp(&b.y)).filter(|_| path.len() > 1)
        else {
            continue;
        };
        line(canvas, &path, Color::WHITE);
        label(
            canvas,
            apex + Vector2::new(-40.0, -5.0),
            &format!("{degrees:.0}° {speed:.0} px/s"),
            Color::WHITE,
        );
    }
    draw_aimed_paths(canvas, court, rule);
}

/// Above the bound a path depends on the speed, so each is drawn for a serve and for top speed.
fn draw_aimed_paths(canvas: &mut CanvasItem, court: &Gd<Court>, rule: &dyn ArcRule) {
    // A copy, because a scripted rule may read the Court.
    let game = court.bind().game().read(Clone::clone);
    let config = game.court().config();
    for target in game.court().targets().iter().filter(|target| game.target_aims(target.id)) {
        for side in Side::BOTH {
            let [slow, fast] = [config.serve_speed, config.max_speed].map(|speed| {
                game.aimed_path(target.id, side, speed, rule)
                    .into_iter()
                    .map(to_godot)
                    .collect::<PackedVector2Array>()
            });
            if slow.len().min(fast.len()) > 1 {
                // A ball leaves from where it touches the target, so its path is somewhere in this band.
                let width = 2.0 * (target.radius + config.ball_radius) as f32;
                canvas.draw_polyline_ex(&fast, AIM_COLOR.with_alpha(0.1)).width(width).done();
                [slow, fast].iter().for_each(|path| line(canvas, path, AIM_COLOR));
            }
        }
    }
}

fn line(canvas: &mut CanvasItem, points: &PackedVector2Array, color: Color) {
    for (color, width) in [(OUTLINE_COLOR, 2.5), (color, 1.0)] {
        canvas.draw_polyline_ex(points, color).width(width).antialiased(true).done();
    }
}

fn label(canvas: &mut CanvasItem, position: Vector2, text: &str, color: Color) {
    if let Some(font) = ThemeDb::singleton().get_fallback_font() {
        let outline = canvas.draw_string_outline_ex(&font, position, text);
        outline.font_size(LABEL_SIZE).size(5).modulate(OUTLINE_COLOR).done();
        canvas.draw_string_ex(&font, position, text).font_size(LABEL_SIZE).modulate(color).done();
    }
}
