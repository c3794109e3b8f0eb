//! Class names are global, and at run time the addon's classes silently hide a project's own.

use godot::classes::ProjectSettings;
use godot::prelude::*;

use crate::support::reference;

/// A message for each script class or autoload that has the name of one of the addon's classes.
pub fn find() -> Vec<String> {
    let settings = ProjectSettings::singleton();
    let script_classes = settings.get_global_class_list();
    let mut messages = Vec::new();
    for (name, _) in reference::classes() {
        let script =
            script_classes.iter_shared().find(|class| class.at("class").to_string() == name);
        if let Some(script) = script {
            messages.push(format!(
                "Idle Court: {} has `class_name {name}`, and the addon's own {name} hides it. \
                 Rename yours, such as to My{name}, there and in the scripts that use it.",
                script.at("path")
            ));
        }
        let key = format!("autoload/{name}");
        if settings.has_setting(&key) {
            let path = settings.get_setting(&key).to_string();
            messages.push(format!(
                "Idle Court: the autoload {name} ({}) has the name of one of the addon's classes, \
                 which hides it. Rename it, such as to My{name}, under Project Settings > Globals \
                 and in the scripts that use it.",
                godot::classes::ResourceUid::ensure_path(path.trim_start_matches('*'))
            ));
        }
    }
    messages
}
