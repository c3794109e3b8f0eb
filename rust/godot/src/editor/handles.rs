//! The drag handles of the bound, the side bands, the venue's targets and each target's aim.

use godot::classes::{Control, EditorInterface};
use godot::prelude::*;
use idle_court_core::court::{MAX_ANGLE, Target};

use super::preview::{AIM_COLOR, BAND_COLOR, BOUND_COLOR};
use crate::nodes::court::Court;
use crate::nodes::court_child::HasGame;
use crate::resources::CourtTargetSpot;
use crate::support::convert::{to_core, to_godot};

const TARGET_COLOR: Color = Color::from_rgb(0.55, 0.9, 1.0);
/// How far outside a target its aim's handle is, in the court's pixels.
const AIM_REACH: f32 = 40.0;

#[derive(Clone)]
pub enum Handle {
    Bound,
    Band {
        sign: f32,
    },
    Target(Gd<CourtTargetSpot>),
    /// The CourtTarget or CourtTargetSpot that has the `angle`, and the target in the game.
    Aim(Gd<Object>, Target),
}

impl Handle {
    pub fn all(court: &Gd<Court>) -> Vec<Handle> {
        let spots = court.bind().venue_item().map(|item| item.bind().typed_targets.clone());
        let mut all = vec![Handle::Bound, Handle::Band { sign: -1.0 }, Handle::Band { sign: 1.0 }];
        let spots = Vec::from_iter(spots.unwrap_or_default().iter_shared().flatten());
        all.extend(spots.iter().cloned().map(Handle::Target));
        // The game lists the Court's own targets, and then the venue's.
        let (game, nodes) = (court.bind().game(), court.bind().own_target_nodes());
        let subjects = nodes.into_iter().map(Gd::upcast).chain(spots.into_iter().map(Gd::upcast));
        game.read(|game| {
            let pairs = subjects.zip(game.court().targets());
            let aiming = pairs.filter(|(_, target)| game.target_aims(target.id));
            all.extend(aiming.map(|(subject, &target)| Handle::Aim(subject, target)));
        });
        all
    }

    /// The object that it edits, and the property.
    pub fn subject(&self, court: &Gd<Court>) -> Option<(Gd<Object>, &'static str)> {
        let config = court.bind().get_base_config()?.upcast();
        Some(match self {
            Handle::Bound => (config, "bound_height"),
            Handle::Band { .. } => (config, "side_band_x"),
            Handle::Target(spot) => (spot.clone().upcast(), "position"),
            Handle::Aim(subject, _) => (subject.clone(), "angle"),
        })
    }

    pub fn draw(&self, overlay: &mut Control, court: &Gd<Court>) {
        let position = self.screen_position(court);
        let color = match self {
            Handle::Bound => BOUND_COLOR,
            Handle::Band { .. } => BAND_COLOR,
            Handle::Target(spot) => {
                let reach = spot.bind().target().radius as f32 * to_screen(court).scale().x;
                overlay
                    .draw_circle_ex(position, reach, TARGET_COLOR)
                    .filled(false)
                    .width(1.5)
                    .done();
                TARGET_COLOR
            }
            Handle::Aim(_, target) => {
                let centre = to_screen(court) * to_godot(target.position);
                overlay
                    .draw_line_ex(centre, position, AIM_COLOR)
                    .width(2.0)
                    .antialiased(true)
                    .done();
                AIM_COLOR
            }
        };
        for (radius, color) in [(radius() + 1.5, Color::BLACK), (radius(), color)] {
            overlay.draw_circle_ex(position, radius, color).antialiased(true).done();
        }
    }

    pub fn is_under(&self, pointer: Vector2, court: &Gd<Court>) -> bool {
        self.screen_position(court).distance_to(pointer) <= 2.0 * radius()
    }

    /// Rounded to whole pixels or degrees, and clamped so that the config stays valid and a target in reach.
    pub fn value_at(&self, screen_point: Vector2, court: &Gd<Court>) -> Variant {
        let shown = court.bind().court_config();
        let base =
            court.bind().get_base_config().map_or(shown, |base| base.bind().game_config().court);
        let point = (to_screen(court).affine_inverse() * screen_point).round();
        // The handles sit on the upgraded lines, but edit the values beneath the upgrades.
        match self {
            Handle::Bound => {
                let height = f64::from(-point.y) - (shown.bound_height - base.bound_height);
                height.round().max(base.min_bound_height().ceil()).to_variant()
            }
            Handle::Band { sign } => {
                let x = f64::from(sign * point.x) - (shown.side_band_x - base.side_band_x);
                x.round().max(base.min_side_band_x().ceil()).to_variant()
            }
            Handle::Target(_) => {
                let (band, ceiling) = (shown.side_band_x as f32, shown.ceiling_y() as f32);
                point.clamp(Vector2::new(-band, ceiling), Vector2::new(band, 0.0)).to_variant()
            }
            Handle::Aim(_, target) => {
                let way = to_core(point) - target.position;
                let degrees = (-way.y).atan2(way.x.abs()).to_degrees();
                degrees.round().clamp(-MAX_ANGLE, MAX_ANGLE).to_variant()
            }
        }
    }

    fn screen_position(&self, court: &Gd<Court>) -> Vector2 {
        let config = court.bind().court_config();
        let bound = -config.bound_height as f32;
        to_screen(court)
            * match self {
                Handle::Bound => Vector2::new(0.0, bound),
                Handle::Band { sign } => {
                    Vector2::new(sign * config.side_band_x as f32, bound / 2.0)
                }
                Handle::Target(spot) => to_godot(spot.bind().target().position),
                Handle::Aim(subject, target) => {
                    let way = Vector2::from_angle(-subject.get("angle").to::<f32>().to_radians());
                    to_godot(target.position) + way * (target.radius as f32 + AIM_REACH)
                }
            }
    }
}

/// In screen pixels.
fn radius() -> f32 {
    7.0 * EditorInterface::singleton().get_editor_scale()
}

fn to_screen(court: &Gd<Court>) -> Transform2D {
    court.get_viewport_transform() * court.get_global_transform()
}
