//! A paddle's settings: its controller and its auto-play options.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::MAX_REACTION_TICKS;
use crate::InvalidValue;
use crate::court::{BallId, MAX_LENGTH, Side};
use crate::tunable::check_range;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Enum)]
pub enum Controller {
    /// Keys on the player's side, and anticipation on the partner's.
    Default = 0,
    Keys = 1,
    Chase = 2,
    Anticipate = 3,
    Script = 4,
}

impl Controller {
    /// Resolves `Default` to the controller for `side`.
    pub fn on(self, side: Side) -> Self {
        match (self, side) {
            (Self::Default, Side::Player) => Self::Keys,
            (Self::Default, Side::Partner) => Self::Anticipate,
            (controller, _) => controller,
        }
    }

    /// Whether it needs no keys and no script.
    pub fn plays_itself(self, side: Side) -> bool {
        matches!(self.on(side), Self::Chase | Self::Anticipate)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Steering {
    pub controller: Controller,
    /// The player has turned auto-play on, so `Chase` replaces the keys or the script.
    pub auto_play_chosen: bool,
    /// Forces auto-play while the player is looking elsewhere, whatever `auto_play_chosen` says.
    pub standing_in: bool,
    pub speed_fraction: f64,
    pub reaction_ticks: i64,
    /// If set, the paddle follows only this ball, rather than whichever arrives first.
    pub ball: Option<BallId>,
    /// A script's input, from -1 (up) to 1.
    pub axis: f64,
    /// A height to move to. It overrides `axis` until a key is pressed.
    pub goal_y: Option<f64>,
}

impl Default for Steering {
    fn default() -> Self {
        Self {
            controller: Controller::Default,
            auto_play_chosen: false,
            standing_in: false,
            speed_fraction: 0.75,
            reaction_ticks: 12,
            ball: None,
            axis: 0.0,
            goal_y: None,
        }
    }
}

impl Steering {
    pub fn is_auto_play_on(&self) -> bool {
        self.auto_play_chosen || self.standing_in
    }

    pub fn reads_keys(&self, side: Side) -> bool {
        self.controller.on(side) == Controller::Keys
    }

    pub fn check(&self) -> Result<(), InvalidValue> {
        check_range("ai_speed_fraction", self.speed_fraction, 0.0, 1.0)?;
        check_range(
            "ai_reaction_frames",
            self.reaction_ticks as f64,
            0.0,
            MAX_REACTION_TICKS as f64,
        )?;
        check_range("y", self.goal_y.unwrap_or(0.0), -MAX_LENGTH, MAX_LENGTH)?;
        check_range("axis", self.axis, -1.0, 1.0)
    }

    /// Lists each non-default setting that this controller ignores, with the controllers that use it.
    /// The player's auto-play mode is never listed, because it is saved.
    pub fn unused(
        &self,
        side: Side,
        is_player: bool,
    ) -> impl Iterator<Item = (&'static str, &'static str)> {
        let (controller, default) = (self.controller.on(side), Self::default());
        let has_no_chase = controller == Controller::Anticipate;
        let has_no_mode = controller.plays_itself(side) && !is_player;
        let (knob_users, mode_users) = ("CHASE", "KEYS or SCRIPT to switch to the CHASE");
        [
            (
                has_no_chase && self.speed_fraction != default.speed_fraction,
                "ai_speed_fraction",
                knob_users,
            ),
            (
                has_no_chase && self.reaction_ticks != default.reaction_ticks,
                "ai_reaction_frames",
                knob_users,
            ),
            (has_no_mode && self.auto_play_chosen, "is_idle", mode_users),
            (has_no_mode && self.standing_in, "standing_in", mode_users),
            (controller != Controller::Script && self.axis != 0.0, "steer()", "SCRIPT"),
            (
                controller.plays_itself(side) && self.goal_y.is_some(),
                "steer_to()",
                "KEYS or SCRIPT",
            ),
        ]
        .into_iter()
        .filter_map(|(is_unused, setting, users)| is_unused.then_some((setting, users)))
    }
}
