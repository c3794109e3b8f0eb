//! The content that a developer makes: configs, arc rules, kinds of ball, abilities and the shop's stock.

mod ability_list;
mod court_ability;
mod court_ball_kind;
mod court_config;
mod court_feat;
mod court_friend;
mod court_physics;
mod court_shop_item;
mod court_target_spot;
mod numbers;
pub mod revision;

pub use ability_list::AbilityList;
pub use court_ability::CourtAbility;
pub use court_ball_kind::{CourtBallKind, Kind};
pub use court_config::{CourtConfig, Palette};
pub use court_feat::CourtFeat;
pub use court_friend::CourtFriend;
pub use court_physics::{CourtPhysics, ScriptedRule};
pub use court_shop_item::CourtShopItem;
pub use court_target_spot::CourtTargetSpot;
