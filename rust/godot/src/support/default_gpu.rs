//! Keeps a game that is open all day off a Linux laptop's discrete graphics card.
//!
//! The engine otherwise tries each card before it opens a window, which is a third of its launch,
//! and takes the strongest.

use godot::classes::{Os, ProjectSettings};
use godot::prelude::*;

const SETTING: &str = "idle_court/keep_default_gpu";
/// Mesa's choice of card. The engine leaves it alone if it is set.
const CHOICE: &str = "DRI_PRIME";

/// Call it before the display server starts.
pub fn keep_if_asked() {
    let os = Os::singleton();
    let is_asked = ProjectSettings::singleton().get_setting(SETTING).booleanize();
    if cfg!(target_os = "linux") && is_asked && !os.has_environment(CHOICE) {
        os.set_environment(CHOICE, "0");
    }
}
