//! The whole game: steering, earning, spending, time and rollback.

mod abilities;
mod absences;
mod campaign;
mod climb;
mod control;
mod copies;
mod earning;
mod examples;
mod feats;
mod friends;
mod habits;
mod idle_rate;
mod portable;
mod preview;
mod random;
mod recording;
mod reports;
mod rollback;
mod shop;
mod snapshots;
mod soak;
#[path = "../support/mod.rs"]
mod support;
mod time_away;
mod toys;
mod wishes;

use support::rig;
