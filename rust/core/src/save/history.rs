//! Which writes a save descends from.
//!
//! Timestamps and totals cannot show whether another computer continued from this one's last save or
//! from an earlier one. A list of the launches that led to the save can.

use std::collections::VecDeque;

use serde_json::Value;

/// A computer that is more launches behind than this keeps a copy of its save that it may not need.
const MAX_LAUNCHES: usize = 100;

/// Each launch that changed the progress, oldest first: its id, and how many of its writes did.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct History(VecDeque<(u32, u64)>);

impl History {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add_write(&mut self, launch: u32) {
        match self.0.back_mut() {
            Some((id, writes)) if *id == launch => *writes = writes.saturating_add(1),
            _ => self.0.push_back((launch, 1)),
        }
        self.0.drain(..self.0.len().saturating_sub(MAX_LAUNCHES));
    }

    /// Whether the last write of `other` is among these.
    pub(super) fn includes(&self, other: &Self) -> bool {
        other.0.back().is_none_or(|(launch, count)| {
            self.0.iter().any(|(id, writes)| id == launch && writes >= count)
        })
    }

    pub(super) fn to_json(&self) -> Value {
        let launches = self.0.iter().map(|(id, writes)| format!("{id:08x}:{writes}"));
        launches.collect::<Vec<_>>().join(" ").into()
    }

    /// It holds no progress, so whatever cannot be read is left out.
    pub(super) fn from_json(json: &Value) -> Self {
        let launches = json.as_str().unwrap_or_default().rsplit(' ').filter_map(|word| {
            let (id, writes) = word.split_once(':')?;
            Some((u32::from_str_radix(id, 16).ok()?, writes.parse().ok()?))
        });
        Self(Vec::from_iter(launches.take(MAX_LAUNCHES)).into_iter().rev().collect())
    }
}
