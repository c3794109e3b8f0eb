use std::fs;

use anyhow::Result;
use xtask::{addon, game_project, in_repo};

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

/// The steps are in `editor_plugin/game_designer.gd`. The copy has never been imported.
#[test]
fn the_editor_shows_previews_and_measures_the_game() -> Result<()> {
    let desktop = Desktop::new()?;
    let project = desktop.path("game");
    addon::mirror(&game_project(), &project)?;
    for cache in ["imported", "editor"] {
        fs::remove_dir_all(project.join(".godot").join(cache))?;
    }
    let plugin = project.join("addons/designer");
    addon::mirror(&in_repo("tests/process/editor_plugin"), &plugin)?;
    fs::rename(plugin.join("game.cfg"), plugin.join("plugin.cfg"))?;
    let settings = fs::read_to_string(project.join("project.godot"))?;
    let both = "plugin.cfg\", \"res://addons/designer/plugin.cfg\")";
    fs::write(project.join("project.godot"), settings.replace("plugin.cfg\")", both))?;
    addon::import(&desktop.godot, &project)?;

    let mut editor = desktop.start(desktop.godot.in_project(&project).arg("--editor"))?;
    editor.wait_for_text(3 * TIMEOUT, "The designer is done")?;
    desktop.close(editor)?;
    assert!(!desktop.path("idle-court/save.json").exists());
    Ok(())
}
