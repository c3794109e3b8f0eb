//! What a hit pays, the wallet and records, the idle rate, absences, and what the shop holds.

mod ability;
mod absence;
mod catalog;
mod config;
mod effects;
mod feat;
mod friend;
mod idle_rate;
mod item;
mod layout;
mod progression;
mod wish;

pub(crate) use ability::check_abilities;
pub use ability::{Abilities, Ability, AbilityId, MAX_ABILITIES, Trigger, check_ability_count};
pub use absence::{
    Absence, Absences, AwayReport, FriendGain, MAX_AWAY_REPORTS, MAX_WAITING_ABSENCES, Miss,
    MissCause, RallySummary,
};
pub use catalog::Catalog;
pub use config::{GameConfig, Pay};
pub use effects::{Effects, Upgrades};
pub use feat::{Feat, FeatMetric, MAX_FEAT_ID_BYTES, MAX_FEATS, Scope};
pub use friend::{Friend, MAX_FRIENDS};
pub use idle_rate::{
    IdleSamples, MAX_SAMPLE, Minutes, SAMPLED_MINUTES, STUDIED_MINUTES, usable_rate,
};
pub use item::{BuyError, Item, ItemError, MAX_ITEM_ABILITIES, Spot};
pub use layout::{Ground, Layout, Layouts, Place, PlaceError};
pub use progression::{
    DEFAULT_MAX_OFFLINE_SECONDS, Pages, Progression, RECENT_RALLIES, Reward, Today,
};
pub use wish::{Goal, LineUp, MAX_WISHES, Scores, Wish, WishRules, Wishes};
