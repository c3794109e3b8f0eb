//! Earning, spending and time away.

mod earning;
mod shop;
#[path = "../support/mod.rs"]
mod support;
mod time_away;
