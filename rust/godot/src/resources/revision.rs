//! Counts edits to configs, physics, kinds of ball and abilities. A court reads them only after one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use godot::prelude::*;

static REVISION: AtomicU64 = AtomicU64::new(0);

pub fn current() -> u64 {
    REVISION.load(Relaxed)
}

pub(super) fn advance() {
    REVISION.fetch_add(1, Relaxed);
}

/// Every setter ends with this.
pub(super) fn mark_changed(resource: &mut Resource) {
    advance();
    resource.emit_changed();
}
