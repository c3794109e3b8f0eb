//! The addon in someone else's project: importing it, exporting it, and sharing its names.

use std::fs;
use std::process::Command;

use anyhow::Result;
use xtask::export::export_project;
use xtask::platform::Platform;
use xtask::{addon, game_project};

use crate::desktop::TIMEOUT;
use crate::host::Host;

/// An export for macOS needs `import_etc2_astc`.
const SETTINGS: &str = "[application]\nrun/main_scene=\"res://main.tscn\"\n[rendering]\ntextures/vram_compression/import_etc2_astc=true\n";

/// One scene, which prints whether its Court plays. `filter` is the presets' export mode.
fn small_game(filter: &str) -> Result<Host> {
    let host = Host::new(SETTINGS)?;
    // An example that lacks one of its scripts logs an error as it loads.
    let examples = ["example", "opponent", "rollback", "time_away", "two_players"]
        .map(|name| format!("res://{}/example/{name}.tscn", addon::FOLDER));
    let script = "extends Court\nfunc _ready():\n\tadvance(5)\n\tvar own = ProjectSettings.has_setting(\"autoload/IdleCourtLibrary\")\n\tprinterr([\"played\", tick_count, own])\n\tget_tree().quit()\n";
    host.write("main.gd", &format!("{script}\tfor path in {examples:?}:\n\t\tload(path)\n"))?;
    let resource = "[ext_resource type=\"Script\" path=\"res://main.gd\" id=\"1\"]";
    let node = "[node name=\"Main\" type=\"Court\"]\nscript = ExtResource(\"1\")";
    host.write("main.tscn", &format!("[gd_scene format=3]\n{resource}\n{node}\n"))?;
    let presets = fs::read_to_string(game_project().join("export_presets.cfg"))?;
    let chosen = format!(
        "\"{filter}\"\nexport_files=PackedStringArray(\"res://main.tscn\", \"{}\")",
        examples.join("\", \"")
    );
    let presets = presets.replace("addons/idle_court/example/*", "");
    host.write("export_presets.cfg", &presets.replace("\"all_resources\"", &chosen))?;
    Ok(host)
}

/// The engine would crash on exit only once its help is cached, so this imports twice.
#[test]
fn the_first_import_of_a_checkout_ends_well() -> Result<()> {
    for _ in 0..2 {
        let host = small_game("scenes")?;
        addon::import(&host.godot, &host.project)?;
        assert!(host.project.join(".godot/extension_list.cfg").exists());
    }
    Ok(())
}

#[test]
fn a_first_export_plays_in_every_mode_and_leaves_the_settings_alone() -> Result<()> {
    for filter in ["scenes", "resources", "all_resources"] {
        let host = small_game(filter)?;
        let program = host.project.with_file_name("export").join(Platform::host().program());
        export_project(&host.godot, &host.project, Platform::host(), &program)?;
        let inside = program.join("Contents/MacOS/Host");
        let program = if cfg!(target_os = "macos") { inside } else { program };
        let log = host.start(&mut Command::new(program))?.finish(TIMEOUT)?;
        assert!(log.contains("[\"played\", 5, false]"), "{filter}: {log}");
        assert!(!fs::read_to_string(host.project.join("project.godot"))?.contains("autoload"));
    }
    Ok(())
}

#[test]
fn a_clash_of_names_is_explained_in_the_editor_and_in_the_game() -> Result<()> {
    let host = Host::new("[autoload]\nSaveManager=\"*res://saves.gd\"\n")?;
    host.write("saves.gd", "extends Node\n")?;
    host.write("my_ball.gd", "class_name Ball\nextends Node\n")?;
    host.write("quit.gd", "extends SceneTree\nfunc _initialize():\n\tquit()\n")?;
    for arguments in [&["--import"][..], &["--script", "quit.gd"]] {
        let ended = host.start(host.command().args(arguments))?.finish(TIMEOUT);
        let log = ended.unwrap_err().to_string();
        for words in [
            "res://my_ball.gd has `class_name Ball`",
            "MyBall",
            "autoload SaveManager (res://saves.gd)",
        ] {
            assert_eq!(log.matches(words).count(), 1, "{words} in {log}");
        }
    }
    Ok(())
}
