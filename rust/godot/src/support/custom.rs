//! Takes the host's `custom` Dictionary into a save.
//!
//! Turning a megabyte of it into JSON would hold the frame for a quarter of a second. So the frame
//! only has the engine pack it into bytes, and the thread that writes the save does the rest.

use std::sync::Arc;

use godot::global::{bytes_to_var, var_to_bytes};
use godot::prelude::*;
use idle_court_core::economy::Progression;
use idle_court_core::save::format::{self, CUSTOM};
use idle_court_core::save::{Prepare, Problem};
use parking_lot::Mutex;
use serde_json::{Map, Value};

use crate::support::json;

/// Enough to find a container that holds itself, which the engine would log a thousand errors for.
const VALUES_CHECKED_FIRST: usize = 1000;

type ExtraFields = Arc<Map<String, Value>>;

/// The save's extra fields, with the last `custom` that could be stored. `None` since a load.
#[derive(Clone, Default)]
pub struct LastStored(Arc<Mutex<Option<ExtraFields>>>);

impl LastStored {
    /// Returns the work that puts `custom`, as it is now, into progress. After an error that
    /// progress has the last one that was stored.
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

/// `None` if it has none, or if its field of that name is no Dictionary.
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
