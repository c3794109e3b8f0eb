//! The content that a developer makes: configs, arc rules, kinds of ball and shop items.

mod court_ball_kind;
mod court_config;
mod court_physics;
mod court_shop_item;
mod history;
pub mod revision;

pub use court_ball_kind::CourtBallKind;
pub use court_config::{CourtConfig, Palette};
pub use court_physics::{CourtPhysics, ScriptedRule};
pub use court_shop_item::CourtShopItem;
pub use history::History;
