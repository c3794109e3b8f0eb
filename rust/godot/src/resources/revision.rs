//! Counts edits to configs, physics and kinds of ball, so that a court reads them again only after one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use godot::prelude::*;

static REVISION: AtomicU64 = AtomicU64::new(0);

pub fn current() -> u64 {
    REVISION.load(Relaxed)
}

/// Every setter ends with this.
pub(super) fn mark_changed(resource: &mut Resource) {
    REVISION.fetch_add(1, Relaxed);
    resource.emit_changed();
}
