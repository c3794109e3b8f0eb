//! What a hit pays, the wallet and records, the idle rate, and what the shop sells.

mod catalog;
mod config;
mod friend;
mod idle_rate;
mod item;
mod progression;

pub use catalog::Catalog;
pub use config::{GameConfig, Measures, Pay, Upgrades};
pub use friend::{Friend, MAX_FRIENDS};
pub use idle_rate::{IdleSamples, MAX_SAMPLE, SAMPLED_MINUTES, usable_rate};
pub use item::{BuyError, Item, ItemError};
pub use progression::{DEFAULT_MAX_OFFLINE_SECONDS, Progression, RECENT_RALLIES, Reward, Today};
