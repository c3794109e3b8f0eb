//! Every value that a venue sets and an upgrade can change: the court's, and the rules of pay.

use serde::{Deserialize, Serialize};

use crate::court::{self, Target, marks_reached};
use crate::tunable::tunables;
use crate::{InvalidValue, Tunable};

macro_rules! pay_part {
    (court $_:tt pay $rows:tt) => {
        tunables! { Pay $rows }
    };
}

crate::config_table!(pay_part);

impl Pay {
    /// `worth` is the ball's, and `volleys` includes this hit.
    pub fn for_hit(&self, worth: f64, volleys: u64, is_idle: bool) -> f64 {
        self.friendship_per_hit * worth * self.share(is_idle) * self.mark_multiplier(volleys)
    }

    /// Half of what auto-play gets before the first mark.
    pub fn for_unattended_hit(&self, worth: f64) -> f64 {
        self.for_hit(worth, 0, true) / 2.0
    }

    pub fn for_target(&self, target: &Target, worth: f64, volleys: u64, is_idle: bool) -> f64 {
        let flat = target.worth * worth * self.share(is_idle);
        (flat + target.bonus_hits * self.for_hit(worth, volleys, is_idle)) * self.target_multiplier
    }

    /// What a target's pay is multiplied by, at that place in a chain.
    pub fn for_link(&self, link: u32) -> f64 {
        (1..link).fold(1.0, |factor, _| factor * self.chain_multiplier)
    }

    /// Marks add up and do not compound, so one freak rally cannot outweigh a whole day.
    pub fn mark_multiplier(&self, volleys: u64) -> f64 {
        1.0 + self.mark_bonus * f64::from(marks_reached(volleys))
    }

    fn share(&self, is_idle: bool) -> f64 {
        if is_idle { self.idle_share } else { 1.0 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct GameConfig {
    pub court: court::Config,
    pub pay: Pay,
}

impl GameConfig {
    pub fn check(&self) -> Result<(), InvalidValue> {
        self.court.check()?;
        self.pay.check_ranges()
    }

    pub fn tunables(&mut self) -> impl Iterator<Item = Tunable<'_>> {
        self.court.tunables().into_iter().chain(self.pay.tunables())
    }

    pub fn tunable(&mut self, name: &str) -> Option<Tunable<'_>> {
        self.tunables().find(|tunable| tunable.name == name)
    }
}
