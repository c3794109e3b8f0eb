//! The nodes. Each module uses only those above it.

mod plain_look;

pub mod court_child;

pub mod ball;
pub mod court_target;
pub mod paddle;

pub mod court;

pub mod save_manager;

pub mod court_shop;
