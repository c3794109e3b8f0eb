//! The whole game: steering, earning, spending, time and rollback.

mod campaign;
mod climb;
mod control;
mod earning;
mod forecast;
mod friends;
mod random;
mod reports;
mod rollback;
mod shop;
mod snapshots;
mod soak;
#[path = "../support/mod.rs"]
mod support;
mod time_away;

use support::rig;
