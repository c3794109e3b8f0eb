//! The Godot classes. They convert and forward; every rule is in `idle-court-core`.
//!
//! `docs/reference.md` describes each member, and is also the editor's F1 help.
//!
//! Scripts may call anything from a signal handler, so no object is bound while a signal goes out:
//! a function that emits takes a `Gd`, or holds a `base_mut()` guard. Engine callbacks arrive as
//! notifications, because a script's own `_ready` or `_draw` would replace a virtual method.

mod ball;
mod convert;
mod court;
mod court_config;
mod court_physics;
mod editor;
mod paddle;
mod rally_study;
mod save;
mod shop;

use godot::classes::Engine;
use godot::init::InitStage;
use godot::prelude::*;

struct IdleCourt;

// SAFETY: the library reaches the engine only through the bindings, and its own threads never do.
#[gdextension(entry_symbol = idle_court_init)]
unsafe impl ExtensionLibrary for IdleCourt {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Editor {
            editor::help::register();
        }
    }
}

fn is_editing() -> bool {
    Engine::singleton().is_editor_hint()
}

/// A handle that does not dangle when its node is freed.
fn find<T: Inherits<Object>>(id: Option<InstanceId>) -> Option<Gd<T>> {
    Gd::try_from_instance_id(id?).ok()
}
