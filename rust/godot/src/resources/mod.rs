//! The content that a developer makes: configs, arc rules, kinds of ball, friends, feats, targets and items.

mod court_ball_kind;
mod court_config;
mod court_feat;
mod court_friend;
mod court_physics;
mod court_shop_item;
mod court_target_spot;
pub mod revision;

pub use court_ball_kind::CourtBallKind;
pub use court_config::{CourtConfig, Palette};
pub use court_feat::CourtFeat;
pub use court_friend::CourtFriend;
pub use court_physics::{CourtPhysics, ScriptedRule};
pub use court_shop_item::CourtShopItem;
pub use court_target_spot::CourtTargetSpot;
