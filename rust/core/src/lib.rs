//! The rules of Idle Court. No engine, clock or global: time, paths and seeds are passed in.
//!
//! Start at [`game::Game`]. Each folder may use those before it in this list, and none after:
//! `court`, `control`, `economy`, `game`, `replay`, `study`, `save`.

pub mod calendar;
pub mod control;
pub mod court;
pub mod economy;
pub mod game;
pub mod language;
pub mod replay;
pub mod save;
pub mod study;
mod tunable;

pub use glam::DVec2;
pub use tunable::{InvalidValue, Tunable};

pub const TICKS_PER_SECOND: u32 = 60;
/// One tick, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
