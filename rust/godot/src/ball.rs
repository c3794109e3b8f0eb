use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use idle_court_core::court as rules;
use rules::{BallId, BallState};

use crate::convert::{to_core, to_godot};
use crate::court::{Court, plain_look};

/// Holds no motion of its own: its parent Court does.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Ball {
    #[export]
    #[var(set)]
    #[init(val = true)]
    plain_look: bool,
    #[var(get, no_set)]
    state: PhantomVar<i64>,
    #[var(get, set)]
    velocity: PhantomVar<Vector2>,
    #[var(get, set)]
    speed: PhantomVar<f64>,
    #[var(get = is_at_max_speed, no_set)]
    at_max_speed: PhantomVar<bool>,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Ball {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        if let Some(court) = Court::hear_from(self, what)
            && self.plain_look
        {
            plain_look::draw_ball(&mut self.base_mut(), &court);
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        crate::editor::warnings::of_court_child(&self.base())
    }
}

#[godot_api]
impl Ball {
    #[constant]
    const PLAY_NORMAL: i64 = BallState::PlayNormal as i64;
    #[constant]
    const PLAY_ARC: i64 = BallState::PlayArc as i64;
    #[constant]
    const OUT_REST: i64 = BallState::OutRest as i64;
    #[constant]
    const OUT_HELD: i64 = BallState::OutHeld as i64;
    #[constant]
    const STORED: i64 = BallState::Stored as i64;

    #[signal]
    pub fn state_changed(state: i64);
    #[signal]
    pub fn missed();
    #[signal]
    pub fn at_max_speed_changed(is_at_max: bool);

    #[func(gd_self)]
    fn launch(this: Gd<Self>, position: Vector2, velocity: Vector2) {
        Self::command(&this, |court, id| {
            if let Err(refusal) = court.launch(id, to_core(position), to_core(velocity)) {
                godot_error!("Ball.launch: {refusal}.");
            }
        });
    }

    #[func(gd_self)]
    fn begin_grab(this: Gd<Self>) {
        Self::command(&this, rules::Court::begin_grab);
    }

    #[func(gd_self)]
    fn complete_grab(this: Gd<Self>) {
        Self::command(&this, rules::Court::complete_grab);
    }

    #[func(gd_self)]
    fn cancel_grab(this: Gd<Self>) {
        Self::command(&this, rules::Court::cancel_grab);
    }

    #[func(gd_self)]
    fn release(this: Gd<Self>, velocity: Vector2) {
        Self::command(&this, |court, id| court.release(id, to_core(velocity)));
    }

    #[func(gd_self)]
    pub fn store(this: Gd<Self>) {
        Self::command(&this, rules::Court::store);
    }

    #[func(gd_self)]
    pub fn serve(this: Gd<Self>) {
        Self::command(&this, rules::Court::serve);
    }

    #[func]
    fn get_state(&self) -> i64 {
        self.read(|ball, _| ball.state()).unwrap_or(BallState::OutRest) as i64
    }

    #[func]
    fn get_velocity(&self) -> Vector2 {
        self.read(|ball, _| to_godot(ball.velocity)).unwrap_or_default()
    }

    #[func]
    fn set_velocity(&mut self, velocity: Vector2) {
        self.relaunch("velocity", |ball| to_core(velocity).normalize_or_zero() * ball.speed);
    }

    #[func]
    fn get_speed(&self) -> f64 {
        self.read(|ball, _| ball.speed).unwrap_or_default()
    }

    #[func]
    fn set_speed(&mut self, speed: f64) {
        self.relaunch("speed", |ball| ball.velocity / ball.speed * speed.max(0.0));
    }

    #[func]
    fn is_at_max_speed(&self) -> bool {
        self.read(rules::Ball::is_at_max_speed).unwrap_or_default()
    }

    #[func]
    fn set_plain_look(&mut self, is_on: bool) {
        self.plain_look = is_on;
        self.base_mut().queue_redraw();
    }
}

impl Ball {
    pub fn is_stored(&self) -> bool {
        self.get_state() == Self::STORED
    }

    fn read<T>(&self, read: impl FnOnce(&rules::Ball, &rules::Config) -> T) -> Option<T> {
        let court = Court::of(&self.base())?;
        let court = court.bind();
        let id = court.roster.id_of(self.base().instance_id())?;
        Some(read(court.rules.ball(id)?, court.rules.config()))
    }

    fn command(this: &Gd<Self>, command: impl FnOnce(&mut rules::Court, BallId)) {
        let Some(court) = Court::of(this.upcast_ref()) else {
            return godot_error!(
                "Ball {} must be a child of a Court to be played.",
                this.get_name()
            );
        };
        Court::refresh(&court);
        let Some(id) = court.bind().roster.id_of(this.instance_id()) else {
            return godot_error!(
                "Ball {} cannot be played: {}.",
                this.get_name(),
                rules::Refusal::TooManyBalls
            );
        };
        Court::change(&court, |rules| command(rules, id));
    }

    fn relaunch(
        &mut self,
        property: &str,
        velocity: impl FnOnce(&rules::Ball) -> idle_court_core::DVec2,
    ) {
        let this = self.to_gd();
        let _unbound = self.base_mut();
        Self::command(&this, |court, id| {
            match court.ball(id).copied().filter(rules::Ball::is_in_play) {
                Some(ball) => {
                    if let Err(refusal) = court.redirect(id, velocity(&ball)) {
                        godot_error!("Ball.{property}: {refusal}.");
                    }
                }
                None => godot_error!(
                    "Ball.{property} can be set only in play. Use launch() to put it in play."
                ),
            }
        });
    }
}
