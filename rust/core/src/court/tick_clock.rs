//! Turns frames of any length into whole ticks.

use crate::TICKS_PER_SECOND;

/// Deltas pass through 32-bit floats in the engine; without slack, 1/60 s can fall short of a tick.
const SLACK_TICKS: f64 = 1e-4;

#[derive(Debug, Clone, Copy, Default)]
pub struct TickClock {
    spare_ticks: f64,
}

impl TickClock {
    pub fn ticks_in(&mut self, seconds: f64) -> u64 {
        self.spare_ticks += seconds.max(0.0) * f64::from(TICKS_PER_SECOND);
        let whole = (self.spare_ticks + SLACK_TICKS).floor();
        self.spare_ticks -= whole;
        whole as u64
    }

    /// How far the present is between the last tick and the next, from 0 to 1.
    pub fn blend(&self) -> f64 {
        self.spare_ticks.clamp(0.0, 1.0)
    }
}
