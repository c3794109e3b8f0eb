//! A save with its write history, and comparisons between two saves.

use serde_json::Map;

use super::format::{CUSTOM, FormatError, HISTORY, encode_with, from_json, is_known_field, parse};
use super::history::History;
use crate::economy::Progression;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct SaveFile {
    pub progression: Progression,
    pub history: History,
}

impl SaveFile {
    /// Another program's JSON object gives `NotASave`.
    pub fn decode(bytes: &[u8]) -> Result<Self, FormatError> {
        let json = parse(bytes)?;
        let names = || json.as_object().into_iter().flat_map(Map::keys);
        // Identify our saves by `soul_balance`, which all have. Many other programs also write `version`.
        let is_ours = |name: &String| name == CUSTOM || is_known_field(name);
        let may_be_foreign = json.get("soul_balance").is_none() && !names().all(is_ours);
        let has_own_field = names().any(|name| name != "version" && is_ours(name));
        let history = History::from_json(&json[HISTORY]);
        match from_json(json) {
            outcome if may_be_foreign && !(has_own_field && outcome.is_ok()) => {
                Err(FormatError::NotASave)
            }
            outcome => Ok(Self { progression: outcome?, history }),
        }
    }

    pub fn encode(&self) -> Result<Vec<u8>, FormatError> {
        encode_with(&self.progression, Some(self.history.to_json()))
    }

    /// Whether this save has all of `earlier`'s progress. Timestamps decide only if the histories cannot.
    pub fn continues(&self, earlier: &Self) -> bool {
        let is_later = self.progression.last_quit_at >= earlier.progression.last_quit_at;
        let is_known = !self.history.is_empty() && !earlier.history.is_empty();
        self.progression.is_same_progress(&earlier.progression)
            || if is_known && self.history != earlier.history {
                self.history.includes(&earlier.history)
            } else {
                is_later
            }
    }
}

/// Whether two files differ at most in their encoding and spacing.
pub(super) fn is_same(a: &[u8], b: &[u8]) -> bool {
    a == b || parse(a).is_ok_and(|json| Ok(json) == parse(b))
}
