//! The rules of Idle Court. No engine, clock or global: time, paths and seeds are passed in.

pub mod court;
pub mod progress;
pub mod report;
pub mod save;

pub use glam::DVec2;

pub const TICKS_PER_SECOND: u32 = 60;
/// One tick, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
