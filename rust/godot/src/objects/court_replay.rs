use std::sync::Arc;

use godot::prelude::*;
use idle_court_core::TICK;
use idle_court_core::economy::GameConfig;
use idle_court_core::replay::Replay;

use crate::resources::CourtConfig;
use crate::support::convert::to_godot;

#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct CourtReplay {
    #[var(get, no_set)]
    volleys: PhantomVar<i64>,
    #[var(get, no_set)]
    ended_at: PhantomVar<i64>,
    #[var(get, no_set)]
    duration: PhantomVar<f64>,
    #[var(get, no_set)]
    venue: PhantomVar<GString>,
    replay: Arc<Replay>,
}

#[godot_api]
impl CourtReplay {
    #[func]
    fn get_config(&self, venue: Gd<CourtConfig>) -> Gd<CourtConfig> {
        let values = venue.bind().game_config();
        let court = self.replay.scene.reshape(values.court);
        CourtConfig::copy_with(&venue, GameConfig { court, ..values })
    }

    #[func]
    fn get_paddles(&self) -> Array<VarDictionary> {
        let paddles = self.replay.scene.paddles.iter().map(|paddle| {
            vdict! {
                "side" => paddle.side() as i64,
                "row" => paddle.row,
                "size" => Vector2::from_array(paddle.size),
                "friend" => paddle.friend.as_str(),
                "level" => paddle.level,
            }
        });
        paddles.collect()
    }

    #[func]
    fn get_balls(&self) -> Array<VarDictionary> {
        let balls = self.replay.scene.balls.iter();
        balls.map(|ball| vdict! { "item" => ball.item.as_str(), "radius" => ball.radius }).collect()
    }

    #[func]
    fn get_targets(&self) -> Array<VarDictionary> {
        let targets = self.replay.scene.targets.iter().map(|target| {
            vdict! {
                "position" => Vector2::from_array(target.position),
                "radius" => target.radius,
                "for_hand" => target.is_for_hand,
            }
        });
        targets.collect()
    }

    #[func]
    fn get_toys(&self) -> Array<VarDictionary> {
        let toys = self.replay.scene.toys.iter().map(|toy| {
            vdict! {
                "item" => toy.item.as_str(),
                "position" => Vector2::from_array(toy.position),
                "angle" => toy.angle,
                "targets" => &PackedInt32Array::from_iter(toy.targets.iter().map(|&index| index.into())),
            }
        });
        toys.collect()
    }

    #[func]
    fn get_moments(&self) -> Array<VarDictionary> {
        let moments = self.replay.moments.iter().map(|moment| {
            vdict! {
                "seconds" => f64::from(moment.frame) * TICK,
                "kind" => moment.kind as i64,
                "index" => moment.actor,
                "ball" => moment.ball,
                "link" => moment.link,
            }
        });
        moments.collect()
    }

    #[func]
    fn get_count(&self, seconds: f64) -> i64 {
        self.replay.count_at(seconds)
    }

    #[func]
    fn get_ball_position(&self, index: i64, seconds: f64) -> Vector2 {
        let position = self.replay.ball_position(index as usize, seconds);
        position.map_or_else(|| refuse("ball", index), to_godot)
    }

    #[func]
    fn get_paddle_position(&self, index: i64, seconds: f64) -> Vector2 {
        let position = self.replay.paddle_position(index as usize, seconds);
        position.map_or_else(|| refuse("paddle", index), to_godot)
    }

    #[func]
    fn get_paddle_size(&self, index: i64, seconds: f64) -> Vector2 {
        let size = self.replay.paddle_size(index as usize, seconds);
        size.map_or_else(|| refuse("paddle", index), to_godot)
    }

    #[func]
    fn get_sparks(&self, seconds: f64) -> Array<VarDictionary> {
        let sparks = self.replay.sparks_at(seconds).map(|(ball, position, seconds_left)| {
            vdict! {
                "ball" => ball as i64,
                "position" => to_godot(position),
                "seconds_left" => seconds_left,
            }
        });
        sparks.collect()
    }

    #[func]
    fn get_volleys(&self) -> i64 {
        self.replay.volleys
    }

    #[func]
    fn get_ended_at(&self) -> i64 {
        self.replay.ended_at
    }

    #[func]
    fn get_duration(&self) -> f64 {
        self.replay.seconds()
    }

    #[func]
    fn get_venue(&self) -> GString {
        self.replay.scene.venue.as_str().into()
    }
}

impl CourtReplay {
    pub fn of(replay: Arc<Replay>) -> Gd<Self> {
        let mut object = Self::new_gd();
        object.bind_mut().replay = replay;
        object
    }
}

fn refuse(thing: &str, index: i64) -> Vector2 {
    godot_error!("CourtReplay has no {thing} {index}.");
    Vector2::ZERO
}
