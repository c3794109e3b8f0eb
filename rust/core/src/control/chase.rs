//! The ball's recent heights. Auto-play moves toward where the ball was, and never predicts.

use serde::{Deserialize, Serialize};

pub const MAX_REACTION_TICKS: i64 = 120;
/// A power of two, so the ring wraps with a mask.
const RING_SIZE: usize = 128;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Chase {
    /// Each `f64` as little-endian bytes, so that a snapshot copies the ring in one piece.
    #[serde(with = "serde_bytes")]
    seen_y: [u8; RING_SIZE * 8],
    newest: u8,
}

impl Chase {
    pub fn new(y: f64) -> Self {
        Self { seen_y: std::array::from_fn(|index| y.to_le_bytes()[index % 8]), newest: 0 }
    }

    pub fn watch(&mut self, y: f64) {
        self.newest = self.newest.wrapping_add(1);
        self.seen_y.as_chunks_mut().0[usize::from(self.newest) % RING_SIZE] = y.to_le_bytes();
    }

    pub fn recall(&self, ticks_ago: i64) -> f64 {
        let index = usize::from(self.newest).wrapping_sub(ticks_ago as usize) % RING_SIZE;
        f64::from_le_bytes(self.seen_y.as_chunks().0[index])
    }

    pub fn is_valid(&self) -> bool {
        self.seen_y.as_chunks().0.iter().all(|&y| f64::from_le_bytes(y).is_finite())
    }
}
