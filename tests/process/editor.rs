use std::fs;

use anyhow::Result;
use xtask::{addon, in_repo};

use crate::desk::{Desk, PATIENCE};
use crate::host::empty_project;

/// The steps are in `editor_plugin/designer.gd`, which logs an error for each that goes wrong.
#[test]
fn a_designer_drags_undoes_reports_and_reloads_in_the_real_editor() -> Result<()> {
    let desk = Desk::new()?;
    let enabled = "enabled=PackedStringArray(\"res://addons/designer/plugin.cfg\")";
    let project = empty_project(&desk.path(""), &format!("[editor_plugins]\n{enabled}\n"))?;
    addon::mirror(&in_repo(addon::FOLDER), &project.join(addon::FOLDER))?;
    addon::mirror(&in_repo("tests/process/editor_plugin"), &project.join("addons/designer"))?;
    addon::import(&desk.godot, &project)?;

    let mut editor = desk.start(desk.godot.in_project(&project).arg("--editor"))?;
    editor.wait_for(PATIENCE, |log| log.contains("The designer is done").then_some(()))?;
    desk.close(editor)?;
    let scene = fs::read_to_string(project.join(addon::FOLDER).join("example/example.tscn"))?;
    assert!(scene.contains("side_band_x = 400.0") && scene.contains("arc_bend = 777.0"), "{scene}");
    let has_save = |file: &std::path::PathBuf| file.to_string_lossy().contains("example.json");
    assert!(!addon::files_in(&desk.path(""))?.iter().any(has_save));
    Ok(())
}
