use std::fs;

use anyhow::Result;
use xtask::{addon, in_repo};

use crate::desktop::{Desktop, TIMEOUT};
use crate::host::empty_project;

/// The steps are in `editor_plugin/designer.gd`, which logs an error for each that goes wrong.
#[test]
fn a_designer_drags_undoes_reports_and_reloads_in_the_real_editor() -> Result<()> {
    let desktop = Desktop::new()?;
    let enabled = "enabled=PackedStringArray(\"res://addons/designer/plugin.cfg\")";
    let project = empty_project(&desktop.path(""), &format!("[editor_plugins]\n{enabled}\n"))?;
    addon::mirror(&in_repo(addon::FOLDER), &project.join(addon::FOLDER))?;
    addon::mirror(&in_repo("tests/process/editor_plugin"), &project.join("addons/designer"))?;
    addon::import(&desktop.godot, &project)?;

    let mut editor = desktop.start(desktop.godot.in_project(&project).arg("--editor"))?;
    editor.wait_for_text(TIMEOUT, "The designer is done")?;
    desktop.close(editor)?;
    let scene = fs::read_to_string(project.join(addon::FOLDER).join("example/example.tscn"))?;
    assert!(scene.contains("side_band_x = 400.0") && scene.contains("arc_bend = 777.0"), "{scene}");
    let has_save = |file: &std::path::PathBuf| file.to_string_lossy().contains("example.json");
    assert!(!addon::files_in(&desktop.path(""))?.iter().any(has_save));
    Ok(())
}
