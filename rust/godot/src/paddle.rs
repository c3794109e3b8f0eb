use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use idle_court_core::court::{AutoPlay, MOST_REACTION_TICKS, Side};

use crate::ball::Ball;
use crate::convert::to_side;
use crate::court::{Court, plain_look};

/// Keeps its settings, so they can be set before it joins a Court; the Court moves it.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Paddle {
    #[export(enum = (Player = 0, Partner = 1))]
    #[var(get, set)]
    side: PhantomVar<i64>,
    #[export]
    #[var(set)]
    #[init(val = true)]
    plain_look: bool,
    #[export_group(name = "Auto-Play")]
    #[export]
    #[var(get, set)]
    is_idle: PhantomVar<bool>,
    #[export(range = (0.0, 1.0, 0.01, suffix = "×"))]
    #[var(get, set)]
    ai_speed_fraction: PhantomVar<f64>,
    #[export(range = (0.0, MOST_REACTION_TICKS as f64, 1.0, suffix = "ticks"))]
    #[var(get, set)]
    ai_reaction_frames: PhantomVar<i64>,
    #[var(get, set)]
    standing_in: PhantomVar<bool>,
    #[var(get, no_set)]
    auto_play_chosen: PhantomVar<bool>,
    #[var(get, no_set)]
    size: PhantomVar<Vector2>,
    #[init(val = Side::Player)]
    pub seat: Side,
    pub auto_play: AutoPlay,
    pub followed_ball: Option<InstanceId>,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Paddle {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        if let Some(court) = Court::hear_from(self, what)
            && self.plain_look
        {
            let (side, size) = (self.seat, self.get_size());
            plain_look::draw_paddle(&mut self.base_mut(), &court, side, size);
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        crate::editor::warnings::of_court_child(&self.base())
    }
}

#[godot_api]
impl Paddle {
    #[constant]
    const PLAYER: i64 = Side::Player as i64;
    #[constant]
    const PARTNER: i64 = Side::Partner as i64;

    #[signal]
    fn idle_mode_changed(is_idle: bool);
    #[signal]
    pub fn paddle_hit(ball: Gd<Ball>);

    #[func]
    pub fn toggle_auto_play(&mut self) {
        self.set_is_idle(!self.auto_play.chosen);
    }

    #[func]
    fn set_ball(&mut self, ball: Option<Gd<Ball>>) {
        self.followed_ball = ball.map(|ball| ball.instance_id());
        self.tell_court();
    }

    #[func]
    fn get_side(&self) -> i64 {
        self.seat as i64
    }

    #[func]
    fn set_side(&mut self, side: i64) {
        match to_side(side) {
            Some(side) => self.seat = side,
            None => godot_error!("Paddle: side must be 0 (player) or 1 (partner), but is {side}."),
        }
        self.tell_court();
    }

    #[func]
    fn get_is_idle(&self) -> bool {
        self.auto_play.is_idle()
    }

    #[func]
    pub fn set_is_idle(&mut self, is_idle: bool) {
        self.change(AutoPlay { chosen: is_idle, ..self.auto_play });
    }

    #[func]
    fn get_auto_play_chosen(&self) -> bool {
        self.auto_play.chosen
    }

    #[func]
    fn get_standing_in(&self) -> bool {
        self.auto_play.standing_in
    }

    #[func]
    fn set_standing_in(&mut self, standing_in: bool) {
        self.change(AutoPlay { standing_in, ..self.auto_play });
    }

    #[func]
    fn get_ai_speed_fraction(&self) -> f64 {
        self.auto_play.speed_fraction
    }

    #[func]
    fn set_ai_speed_fraction(&mut self, speed_fraction: f64) {
        self.change(AutoPlay { speed_fraction, ..self.auto_play });
    }

    #[func]
    fn get_ai_reaction_frames(&self) -> i64 {
        self.auto_play.reaction_ticks
    }

    #[func]
    fn set_ai_reaction_frames(&mut self, reaction_ticks: i64) {
        self.change(AutoPlay { reaction_ticks, ..self.auto_play });
    }

    #[func]
    fn get_size(&self) -> Vector2 {
        let config =
            Court::of(&self.base()).map(|court| *court.bind().rules.config()).unwrap_or_default();
        Vector2::new(config.paddle_thickness as f32, self.seat.paddle_height(&config) as f32)
    }

    #[func]
    fn set_plain_look(&mut self, is_on: bool) {
        self.plain_look = is_on;
        self.base_mut().queue_redraw();
    }
}

impl Paddle {
    fn change(&mut self, auto_play: AutoPlay) {
        if let Err(impossible) = auto_play.check() {
            return godot_error!("Paddle: {impossible}.");
        }
        let was_idle = std::mem::replace(&mut self.auto_play, auto_play).is_idle();
        self.tell_court();
        if was_idle != auto_play.is_idle() {
            if let Some(mut court) = Court::of(&self.base()) {
                court.bind_mut().forget_fresh_presses();
            }
            self.signals().idle_mode_changed().emit(auto_play.is_idle());
        }
    }

    fn tell_court(&mut self) {
        if let Some(mut court) = Court::of(&self.base()) {
            court.bind_mut().roster.is_stale = true;
        }
    }
}
