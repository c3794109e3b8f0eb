//! The Godot classes. They convert and forward; every rule is in `idle-court-core`.
//!
//! `docs/reference.md` describes each member, and is also the editor's F1 help.
//!
//! A signal handler may call any method, so no object may be borrowed while a script can run. A
//! function that can run one takes a `Gd`, or uses `with_self_released`. Engine callbacks arrive as
//! notifications, because a script's own `_ready` or `_draw` would replace a virtual method.

// Each module uses only those listed above it.
mod support;

mod resources;

mod objects;

mod nodes;

mod editor;

use godot::init::InitStage;
use godot::prelude::*;

use support::{default_gpu, engine, enums, name_clash, worker};

struct IdleCourt;

// SAFETY: the library reaches the engine only through the bindings. Its own threads share no engine
// value with any other thread.
#[gdextension(entry_symbol = idle_court_init)]
unsafe impl ExtensionLibrary for IdleCourt {
    fn on_stage_init(stage: InitStage) {
        match stage {
            InitStage::Core => default_gpu::keep_if_asked(),
            InitStage::Scene => {
                enums::register_all();
                // In the editor, `CourtProjectPlugin` reports name clashes instead.
                if !engine::is_editing() {
                    name_clash::find().iter().for_each(|message| godot_error!("{message}"));
                }
            }
            InitStage::Editor => editor::help::register(),
            _ => {}
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        // This stage is the last, so every object that had a worker is gone.
        if stage == InitStage::Core {
            worker::wait_for_stopped();
        }
    }
}
