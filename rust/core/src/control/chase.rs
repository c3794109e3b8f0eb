//! Auto-play's memory. It heads for where the ball was, and never predicts.

use serde::{Deserialize, Serialize};
use serde_big_array::BigArray;

pub const MAX_REACTION_TICKS: i64 = 120;
/// A power of two, so the ring wraps with a mask.
const RING_SIZE: usize = 128;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Chase {
    #[serde(with = "BigArray")]
    seen_y: [f64; RING_SIZE],
    newest: u8,
}

impl Chase {
    pub fn new(y: f64) -> Self {
        Self { seen_y: [y; RING_SIZE], newest: 0 }
    }

    #[inline(always)]
    pub fn watch(&mut self, y: f64) {
        self.newest = self.newest.wrapping_add(1);
        self.seen_y[usize::from(self.newest) % RING_SIZE] = y;
    }

    #[inline(always)]
    pub fn recall(&self, ticks_ago: i64) -> f64 {
        self.seen_y[usize::from(self.newest).wrapping_sub(ticks_ago as usize) % RING_SIZE]
    }

    pub fn is_valid(&self) -> bool {
        self.seen_y.iter().all(|y| y.is_finite())
    }
}
