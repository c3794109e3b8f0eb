//! Keeps the library in an export of "selected scenes" or "selected resources".
//!
//! No scene depends on an extension, so the engine would leave it out. It does take every autoload,
//! so the extension is listed as one while the files are gathered. An exclude filter still wins.

use godot::classes::{
    EditorExportPlatform, EditorExportPlugin, GDExtensionManager, IEditorExportPlugin,
    ProjectSettings,
};
use godot::prelude::*;

const SETTING: &str = "autoload/IdleCourtLibrary";

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorExportPlugin)]
pub struct CourtExportPlugin {
    base: Base<EditorExportPlugin>,
}

#[godot_api]
impl IEditorExportPlugin for CourtExportPlugin {
    fn get_name(&self) -> GString {
        "Idle Court".into()
    }

    fn export_begin(&mut self, _: PackedStringArray, _: bool, _: GString, _: u32) {
        let loaded = GDExtensionManager::singleton().get_loaded_extensions();
        let own = loaded.as_slice().iter().find(|path| path.get_file() == "idle_court.gdextension");
        if let Some(path) = own {
            ProjectSettings::singleton().set_setting(SETTING, &path.to_variant());
        }
    }

    /// Godot calls this after it gathers the files, and before it writes the settings.
    fn begin_customize_resources(
        &self,
        _: Option<Gd<EditorExportPlatform>>,
        _: PackedStringArray,
    ) -> bool {
        remove_setting();
        false
    }

    /// A failed export may never reach `begin_customize_resources`.
    fn export_end(&mut self) {
        remove_setting();
    }

    // The bindings require these three, which the engine calls only for a plugin that customizes.
    fn customize_resource(&mut self, _: Gd<Resource>, _: GString) -> Option<Gd<Resource>> {
        None
    }

    fn customize_scene(&mut self, _: Gd<Node>, _: GString) -> Option<Gd<Node>> {
        None
    }

    fn get_customization_configuration_hash(&self) -> u64 {
        0
    }
}

fn remove_setting() {
    ProjectSettings::singleton().set_setting(SETTING, &Variant::nil());
}
