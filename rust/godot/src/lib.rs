//! The Godot classes. They convert and forward; every rule is in `idle-court-core`.
//!
//! `docs/reference.md` describes each member, and is also the editor's F1 help.
//!
//! A script may call anything from a signal handler, so no object is bound while a script can run:
//! such a function takes a `Gd`, or goes through `engine::unbound`. Engine callbacks arrive as
//! notifications, because a script's own `_ready` or `_draw` would replace a virtual method.

// Each module uses only those above it.
mod engine;

mod convert;
mod default_gpu;
mod json;
mod loose;
mod reference;
mod signal;
mod worker;

mod custom;
mod name_clash;

mod resources;

mod court_campaign;
mod court_desktop;
mod court_replay;
mod court_settings_file;
mod plain_look;
mod rally_study;
mod shared_game;

mod court_child;

mod ball;
mod court_target;
mod paddle;
mod progression_data;

mod court;

mod save_manager;

mod court_shop;

mod editor;

use godot::init::InitStage;
use godot::prelude::*;

struct IdleCourt;

// SAFETY: the library reaches the engine only through the bindings. Its own threads share no engine
// value with any other thread.
#[gdextension(entry_symbol = idle_court_init)]
unsafe impl ExtensionLibrary for IdleCourt {
    fn on_stage_init(stage: InitStage) {
        match stage {
            InitStage::Core => default_gpu::keep_if_asked(),
            InitStage::Editor => editor::help::register(),
            // The editor's plugin reports them there.
            InitStage::Scene if !engine::is_editing() => {
                name_clash::find().iter().for_each(|message| godot_error!("{message}"));
            }
            _ => {}
        }
    }
}
