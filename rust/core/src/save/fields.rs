//! How each kind of stored value is read.
//!
//! Earned values must be valid, or the save is damaged. Values that play measures again fall back to 0.

use std::collections::BTreeMap;
use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error};
use serde::ser::Serializer;
use serde_json::Value;

use crate::court::MAX_BALLS;
use crate::economy::{
    Layouts, MAX_FEAT_ID_BYTES, MAX_FEATS, MAX_FRIENDS, MAX_SAMPLE, Pages, RECENT_RALLIES,
    SAMPLED_MINUTES, usable_rate,
};

pub fn version<'de, D: Deserializer<'de>>(input: D) -> Result<i64, D::Error> {
    require(input, "a whole number from 1 up", |value| {
        to_whole(value).filter(|&number| number >= 1)
    })
}

pub fn whole<'de, D: Deserializer<'de>>(input: D) -> Result<i64, D::Error> {
    require(input, "a whole number, 0 or more", to_whole)
}

pub fn rallies<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<ArrayVec<i64, RECENT_RALLIES>, D::Error> {
    require(input, "a list of whole numbers", |value| {
        value.as_array()?.iter().map(to_whole).collect::<Option<_>>().map(newest)
    })
}

pub fn levels<'de, D: Deserializer<'de>>(input: D) -> Result<Arc<BTreeMap<String, i64>>, D::Error> {
    require(input, "an object of whole numbers", |value| {
        let levels =
            value.as_object()?.iter().map(|(id, level)| Some((id.clone(), to_whole(level)?)));
        levels.collect::<Option<_>>().map(Arc::new)
    })
}

pub fn friends<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<ArrayVec<(Arc<str>, i64), MAX_FRIENDS>, D::Error> {
    require(input, &format!("an object of at most {MAX_FRIENDS} whole numbers"), |value| {
        let friends = value.as_object().filter(|friends| friends.len() <= MAX_FRIENDS)?;
        friends.iter().map(|(id, volleys)| Some((id.as_str().into(), to_whole(volleys)?))).collect()
    })
}

pub fn pages<'de, D: Deserializer<'de>>(input: D) -> Result<Pages, D::Error> {
    let expected = format!(
        "an object of at most {MAX_FEATS} whole numbers, with keys of at most {MAX_FEAT_ID_BYTES} bytes"
    );
    require(input, &expected, |value| {
        let pages = value.as_object().filter(|pages| pages.len() <= MAX_FEATS)?;
        let page = |(id, date): (&String, &Value)| {
            (id.len() <= MAX_FEAT_ID_BYTES).then_some((id.as_str().into(), to_whole(date)?))
        };
        pages.iter().map(page).collect()
    })
}

pub fn write_by_id<S: Serializer>(numbers: &[(Arc<str>, i64)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(numbers.iter().cloned())
}

/// Keeps the newest `N`. A bad entry is skipped, as what it has earned is stored in other fields.
pub fn records<'de, D: Deserializer<'de>, T: DeserializeOwned, const N: usize>(
    input: D,
) -> Result<Arc<[T]>, D::Error> {
    let value = Value::deserialize(input)?;
    let entries = value.as_array().into_iter().flatten();
    let read = entries.filter_map(|entry| T::deserialize(with_whole_numbers(entry)).ok());
    Ok(newest::<T, N>(read.collect()).into_iter().collect())
}

/// A bad entry is skipped. That toy is still owned, and puts itself on the court again.
pub fn layouts<'de, D: Deserializer<'de>>(input: D) -> Result<Arc<Layouts>, D::Error> {
    let value = Value::deserialize(input)?;
    let venues = value.as_object().into_iter().flatten().map(|(venue, toys)| {
        let toys = toys.as_object().into_iter().flatten();
        let choices = toys.filter_map(|(toy, place)| {
            Some((toy.as_str().into(), Deserialize::deserialize(place).ok()?))
        });
        (venue.as_str().into(), choices.collect())
    });
    Ok(Arc::new(venues.collect()))
}

pub fn choice<'de, D: Deserializer<'de>>(input: D) -> Result<Option<bool>, D::Error> {
    require(input, "true or false", |value| Deserialize::deserialize(value).ok())
}

pub fn text<'de, D: Deserializer<'de>>(input: D) -> Result<Arc<str>, D::Error> {
    require(input, "text", |value| value.as_str().map(Arc::from))
}

pub fn measure<'de, D: Deserializer<'de>>(input: D) -> Result<f64, D::Error> {
    Ok(to_measure(&Value::deserialize(input)?))
}

pub fn fraction<'de, D: Deserializer<'de>>(input: D) -> Result<f64, D::Error> {
    measure(input).map(f64::fract)
}

pub fn sample<'de, D: Deserializer<'de>>(input: D) -> Result<f64, D::Error> {
    measure(input).map(|sample| sample.min(MAX_SAMPLE))
}

/// Godot's clock gives fractions of a second, which are dropped.
pub fn whole_or_zero<'de, D: Deserializer<'de>>(input: D) -> Result<i64, D::Error> {
    let value = Value::deserialize(input)?;
    Ok(to_whole(&value).unwrap_or(to_measure(&value) as i64))
}

pub fn samples<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<ArrayVec<f64, SAMPLED_MINUTES>, D::Error> {
    let value = Value::deserialize(input)?;
    let numbers = value.as_array().into_iter().flatten().filter_map(Value::as_f64);
    Ok(newest(numbers.filter(|sample| (0.0..=MAX_SAMPLE).contains(sample)).collect()))
}

pub fn optional_sample<'de, D: Deserializer<'de>>(input: D) -> Result<Option<f64>, D::Error> {
    Ok(Value::deserialize(input)?.as_f64().filter(|sample| (0.0..=MAX_SAMPLE).contains(sample)))
}

pub fn flag<'de, D: Deserializer<'de>>(input: D) -> Result<bool, D::Error> {
    Ok(Value::deserialize(input)? == true)
}

/// A bad list reads as empty, and `racked_balls` is then used instead.
pub fn places<'de, D: Deserializer<'de>>(input: D) -> Result<ArrayVec<u8, MAX_BALLS>, D::Error> {
    Ok(Deserialize::deserialize(with_whole_numbers(&Value::deserialize(input)?))
        .unwrap_or_default())
}

fn require<'de, D: Deserializer<'de>, T>(
    input: D,
    expected: &str,
    read: impl FnOnce(&Value) -> Option<T>,
) -> Result<T, D::Error> {
    read(&Value::deserialize(input)?).ok_or_else(|| Error::custom(format!("must be {expected}")))
}

/// 42 and 42.0 are the same number, and one too large saturates.
fn to_whole(value: &Value) -> Option<i64> {
    match value.as_u64() {
        Some(exact) => Some(i64::try_from(exact).unwrap_or(i64::MAX)),
        None => value
            .as_f64()
            .filter(|&number| number >= 0.0 && number.fract() == 0.0)
            .map(|number| number as i64),
    }
}

/// Godot's own JSON writes 42 as 42.0.
fn with_whole_numbers(value: &Value) -> Value {
    match value {
        Value::Array(all) => all.iter().map(with_whole_numbers).collect(),
        Value::Object(all) => {
            all.iter().map(|(key, each)| (key.clone(), with_whole_numbers(each))).collect()
        }
        _ => to_whole(value)
            .filter(|&whole| whole < i64::MAX)
            .map_or_else(|| value.clone(), Value::from),
    }
}

fn to_measure(value: &Value) -> f64 {
    value.as_f64().map_or(0.0, usable_rate)
}

fn newest<T, const N: usize>(mut oldest_first: Vec<T>) -> ArrayVec<T, N> {
    oldest_first.drain(oldest_first.len().saturating_sub(N)..).collect()
}
