//! The baseline: a project with the game's window, renderer and export template, and one bare node.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::run_for_json;
use crate::godot::{Godot, SCRIPTS};
use crate::platform::Platform;
use crate::{export, game_project, in_repo};

/// This takes about as long as the other samples. The best of shorter samples would be too low.
const TIMED_FRAMES: &str = "20000";

/// The time of one headless frame. `program` must have been exported with `bench_empty.gd`.
pub(super) fn frame_seconds(program: &Path) -> Result<f64> {
    let flags = ["--headless", "--fixed-fps", "60", "--quit-after", TIMED_FRAMES];
    run_for_json(Command::new(program).args(flags))
}

/// Exports it into `folder` and returns the program. `script` names a file in `SCRIPTS` for the node.
pub(super) fn export(godot: &Godot, folder: &Path, script: Option<&str>) -> Result<PathBuf> {
    let project = folder.join("project");
    fs::create_dir(&project)?;
    let settings = fs::read_to_string(game_project().join("project.godot"))?;
    let shared = |start: &str| {
        settings.lines().filter(|line| line.starts_with(start)).collect::<Vec<_>>().join("\n")
    };
    let (size, renderer) = (shared("window/size/viewport_"), shared("renderer/"));
    let application = "[application]\nconfig/name=\"Empty\"\nrun/main_scene=\"res://empty.tscn\"";
    fs::write(
        project.join("project.godot"),
        format!("config_version=5\n{application}\n[display]\n{size}\n[rendering]\n{renderer}\n"),
    )?;
    let mut nodes = "[node name=\"Empty\" type=\"Node2D\"]\n".to_owned();
    if let Some(script) = script {
        fs::copy(in_repo(SCRIPTS).join(script), project.join("empty.gd"))?;
        let resource = "[ext_resource type=\"Script\" path=\"res://empty.gd\" id=\"1\"]";
        nodes = format!("{resource}\n{nodes}script = ExtResource(\"1\")\n");
    }
    fs::write(project.join("empty.tscn"), format!("[gd_scene format=3]\n{nodes}"))?;
    fs::copy(game_project().join("export_presets.cfg"), project.join("export_presets.cfg"))?;
    let program = folder.join("empty.x86_64");
    export::export_project(godot, &project, Platform::host(), &program).map(|()| program)
}
