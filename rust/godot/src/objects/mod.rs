//! The RefCounted classes, and the `Game` that the nodes share.

pub mod court_campaign;
mod court_desktop;
pub mod court_replay;
mod court_settings_file;
pub mod court_wish;
pub mod progression_data;
pub mod rally_study;
pub mod shared_game;
pub mod stock;
