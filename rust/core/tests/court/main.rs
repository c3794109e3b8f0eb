//! Flies balls on a court, and watches what they do.

mod arc;
mod bumps;
mod config;
mod grabs;
mod hits;
mod kinds;
mod misses;
#[path = "../support/mod.rs"]
mod support;
mod targets;

use support::rig;
