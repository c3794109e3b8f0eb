use godot::classes::{EditorInterface, EditorPlugin, IEditorPlugin, ProjectSettings};
use godot::prelude::*;

use super::export::CourtExportPlugin;
use super::help;
use crate::support::name_clash;

/// Project-wide editor support: the first import, exports and class name clashes.
#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct CourtProjectPlugin {
    export: Option<Gd<CourtExportPlugin>>,
    reported: Vec<String>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for CourtProjectPlugin {
    fn enter_tree(&mut self) {
        let export = self.export.insert(CourtExportPlugin::new_gd()).clone();
        self.base_mut().add_export_plugin(&export);
        for (mut source, signal, handler) in self.connections() {
            source.connect(signal, &handler);
        }
        let is_found_late = self.base().get_parent().is_some_and(|editor| editor.is_node_ready());
        if is_found_late {
            help::wait_until_loaded();
        }
    }

    fn exit_tree(&mut self) {
        for (mut source, signal, handler) in self.connections() {
            source.disconnect(signal, &handler);
        }
        if let Some(export) = self.export.take() {
            self.base_mut().remove_export_plugin(&export);
        }
    }
}

#[godot_api]
impl CourtProjectPlugin {
    #[func]
    fn report_new_clashes(&mut self) {
        let clashes = name_clash::find();
        for message in clashes.iter().filter(|message| !self.reported.contains(message)) {
            godot_error!("{message}");
        }
        self.reported = clashes;
    }
}

impl CourtProjectPlugin {
    fn connections(&self) -> [(Gd<Object>, &'static str, Callable); 3] {
        let files =
            EditorInterface::singleton().get_resource_filesystem().expect("the editor has files");
        let report = self.base().callable("report_new_clashes");
        [
            (files.clone().upcast(), "filesystem_changed", report.clone()),
            (files.upcast(), "script_classes_updated", report.clone()),
            (ProjectSettings::singleton().upcast(), "settings_changed", report),
        ]
    }
}
