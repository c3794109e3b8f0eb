//! The static part of a replay: the court's dimensions, paddles, balls, targets and toys.

use serde::{Deserialize, Serialize};

use crate::court::{Ball, Config, Court, MAX_BALLS, MAX_PADDLES, MAX_TARGETS, Side, Target};
use crate::game::Game;

/// Beyond any position or size that a court allows.
const MAX_PIXELS: f32 = 1e7;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// Like the other ids, it is empty when there is none.
    pub venue: String,
    /// In the order of `shape_of`.
    shape: [f64; 7],
    pub paddles: Vec<PaddlePart>,
    pub balls: Vec<BallPart>,
    pub targets: Vec<TargetPart>,
    /// A file has these after everything else, where version 3 added them.
    #[serde(skip)]
    pub toys: Vec<ToyPart>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PaddlePart {
    pub friend: String,
    pub level: u32,
    pub row: u8,
    /// Below 0 on the player's side.
    pub x: f32,
    pub size: [f32; 2],
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BallPart {
    pub item: String,
    pub radius: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TargetPart {
    pub position: [f32; 2],
    pub radius: f32,
    pub is_for_hand: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToyPart {
    pub item: String,
    pub position: [f32; 2],
    pub angle: f32,
    /// Indices into the scene's targets.
    pub targets: Vec<u8>,
}

impl Scene {
    pub(crate) fn of(game: &Game) -> Self {
        let court = game.court();
        let paddles = court.paddles().iter().map(|paddle| {
            let friend = game.friend_at(paddle.id);
            PaddlePart {
                friend: friend.map(|friend| friend.id.to_string()).unwrap_or_default(),
                level: friend.map_or(1, |friend| friend.level(game.progression()) as u32),
                row: paddle.slot.row,
                x: paddle.position().x as f32,
                size: paddle.body.size.as_vec2().into(),
            }
        });
        let balls = shown_balls(court).map(|ball| {
            let item = game.assigned_ball_kinds().find(|&(id, _)| id == ball.id);
            let item = item.map(|(_, item)| item.id.to_string()).unwrap_or_default();
            BallPart { item, radius: ball.radius as f32 }
        });
        let targets = court.targets().iter().map(|target| TargetPart {
            position: target.position.as_vec2().into(),
            radius: if target.is_active { target.radius as f32 } else { 0.0 },
            is_for_hand: target.is_for_hand,
        });
        let toys = game.layout().iter().map(|(id, place)| {
            let is_part = |target: &Target| game.toy_of(target.id).is_some_and(|toy| toy.id == *id);
            let parts = court.targets().iter().zip(0..).filter(|(target, _)| is_part(target));
            ToyPart {
                item: id.to_string(),
                position: place.position().as_vec2().into(),
                angle: place.angle as f32,
                targets: parts.map(|(_, index)| index).collect(),
            }
        });
        Self {
            venue: game.venue().map(|id| id.to_string()).unwrap_or_default(),
            shape: shape_of(&mut game.steady_config().court).map(|number| *number),
            paddles: paddles.collect(),
            balls: balls.collect(),
            targets: targets.collect(),
            toys: toys.collect(),
        }
    }

    /// `config`, with the court's recorded dimensions.
    pub fn reshape(&self, mut config: Config) -> Config {
        for (number, recorded) in shape_of(&mut config).into_iter().zip(self.shape) {
            *number = recorded;
        }
        config
    }

    /// How many numbers a frame holds.
    pub(super) fn channels(&self) -> usize {
        1 + 2 * self.balls.len() + self.paddles.len()
    }

    /// Whether it can be drawn.
    pub(super) fn is_valid(&self) -> bool {
        let places = (self.paddles.iter().map(|paddle| paddle.x))
            .chain(self.targets.iter().flat_map(|target| target.position))
            .chain(self.toys.iter().flat_map(|toy| [toy.position[0], toy.position[1], toy.angle]));
        let mut parts = self.toys.iter().flat_map(|toy| &toy.targets);
        let mut sizes = (self.paddles.iter().flat_map(|paddle| paddle.size))
            .chain(self.balls.iter().map(|ball| ball.radius))
            .chain(self.targets.iter().map(|target| target.radius))
            .chain(places.map(f32::abs));
        self.paddles.len() <= MAX_PADDLES
            && self.balls.len() <= MAX_BALLS
            && self.targets.len() <= MAX_TARGETS
            && self.toys.len() <= MAX_TARGETS
            && parts.all(|&index| usize::from(index) < self.targets.len())
            && sizes.all(is_drawable)
            && self.reshape(Config::default()).check().is_ok()
    }
}

impl PaddlePart {
    pub fn side(&self) -> Side {
        if self.x < 0.0 { Side::Player } else { Side::Partner }
    }
}

pub(super) fn is_drawable(size: f32) -> bool {
    (0.0..=MAX_PIXELS).contains(&size)
}

pub(super) fn shown_balls(court: &Court) -> impl Iterator<Item = &Ball> {
    court.balls().iter().filter(|ball| ball.is_in_use())
}

fn shape_of(config: &mut Config) -> [&mut f64; 7] {
    [
        &mut config.bound_height,
        &mut config.physics.arc_height_max,
        &mut config.side_band_x,
        &mut config.run_off,
        &mut config.paddle_x,
        &mut config.paddle_thickness,
        &mut config.ball_radius,
    ]
}
