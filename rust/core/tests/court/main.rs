//! Flies balls on a court, and watches what they do.

mod arc;
mod auto_play;
mod bumps;
mod config;
mod grabs;
mod hits;
mod misses;
mod reports;
mod rig;
mod soak;
#[path = "../support/mod.rs"]
mod support;
