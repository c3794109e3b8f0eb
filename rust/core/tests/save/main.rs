//! The save format, and the files that hold it.

mod computer;
mod conflicts;
mod faults;
mod folder;
mod format;
mod fuzz;
#[cfg(unix)]
mod links;
mod replays;
mod session;
mod settings;
mod store;
#[path = "../support/mod.rs"]
mod support;
mod two_computers;

/// Released saves never change: every later version must open this one whole.
const VERSION_1: &str = include_str!("../../../../tests/fixtures/save_v1.json");
const SCRAPBOOK: &str = include_str!("../../../../tests/fixtures/save_v1_scrapbook.json");
