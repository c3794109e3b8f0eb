//! Stores the host's `custom` Dictionary in a save.
//!
//! Converting a megabyte to JSON would block the frame for a quarter of a second. So the main thread
//! only calls `var_to_bytes`, and the writer's thread does the rest.

use std::sync::Arc;

use godot::global::{bytes_to_var, var_to_bytes};
use godot::prelude::*;
use idle_court_core::economy::Progression;
use idle_court_core::save::format::{self, CUSTOM};
use idle_court_core::save::{Prepare, Problem};
use parking_lot::Mutex;
use serde_json::{Map, Value};

use crate::support::json;

/// Enough to detect a container that contains itself, for which Godot would log a thousand errors.
const VALUES_CHECKED_FIRST: usize = 1000;

type ExtraFields = Arc<Map<String, Value>>;

/// The save's extra fields, with the last `custom` that could be stored. A load resets it to `None`.
#[derive(Clone, Default)]
pub struct LastStored(Arc<Mutex<Option<ExtraFields>>>);

impl LastStored {
    /// Captures `custom` now, and returns a closure that stores it in a `Progression`. If the closure
    /// fails, the progress gets the last value that was stored.
    pub fn prepare(&self, custom: &AnyDictionary) -> Prepare {
        let packed = (!custom.is_empty()).then(|| pack(&custom.to_variant()));
        let last = self.clone();
        Box::new(move |progression| {
            let mut last = last.0.lock();
            progression.extra_fields = last.clone().unwrap_or(progression.extra_fields.clone());
            let updated = with_custom(progression, packed).map_err(Problem::CustomNotSaved)?;
            (*last, *progression) = (Some(updated.extra_fields.clone()), updated);
            Ok(())
        })
    }
}

/// `None` if the `custom` field is missing or is not a Dictionary.
pub fn read(progression: &Progression) -> Option<AnyDictionary> {
    json::to_variant(progression.extra_fields.get(CUSTOM)?).try_to().ok()
}

fn pack(custom: &Variant) -> Result<Vec<u8>, String> {
    json::check_first(CUSTOM, custom, VALUES_CHECKED_FIRST)?;
    let bytes = var_to_bytes(custom).to_vec();
    if bytes.is_empty() { Err(format!("{CUSTOM} is nested too deeply")) } else { Ok(bytes) }
}

/// `packed` is `None` for an empty Dictionary.
fn with_custom(
    progression: &Progression,
    packed: Option<Result<Vec<u8>, String>>,
) -> Result<Progression, String> {
    let mut updated = progression.clone();
    let custom = match packed {
        Some(bytes) => json::to_exact_json(CUSTOM, &bytes_to_var(&PackedByteArray::from(bytes?)))?,
        // An unused `custom` adds nothing to the save, and leaves an older field of that name alone.
        None if read(progression).is_none_or(|old| old.is_empty()) => return Ok(updated),
        None => Map::new().into(),
    };
    Arc::make_mut(&mut updated.extra_fields).insert(CUSTOM.into(), custom);
    format::check_size(&updated).map_err(|error| error.to_string())?;
    Ok(updated)
}
