//! Conversions, and helpers for working with the engine.

pub mod accessors;
pub mod coerced;
pub mod convert;
pub mod custom;
pub mod default_gpu;
pub mod engine;
pub mod enums;
pub mod json;
pub mod name_clash;
pub mod reference;
pub mod signal;
pub mod worker;
