//! What a hit pays, the wallet and records, the idle rate, and what the shop sells.

mod catalog;
mod config;
mod idle_rate;
mod progression;

pub use catalog::{BuyError, Catalog, Item, ItemError};
pub use config::{GameConfig, Pay, Upgrades};
pub use idle_rate::{IdleSamples, MAX_SAMPLE, SAMPLED_MINUTES, usable_rate};
pub use progression::{DEFAULT_MAX_OFFLINE_SECONDS, Progression, RECENT_RALLIES, Reward};
