//! Writes this system's build of the game.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::addon::{self, Profile};
use crate::godot::{Godot, official};
use crate::process::Process;
use crate::{game_project, in_repo, notices, step};

const IS_ARM: bool = cfg!(target_arch = "aarch64");

/// Writes a folder for this system inside `parent`, and returns the program in it.
pub fn run(godot: &Godot, parent: &Path) -> Result<PathBuf> {
    addon::build(godot, Profile::Shipping)?;
    let file = match std::env::consts::OS {
        "windows" => "idle-court.exe",
        "macos" => "Idle Court.app",
        _ if IS_ARM => "idle-court.arm64",
        _ => "idle-court.x86_64",
    };
    let folder = parent.join(std::env::consts::OS);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let program = folder.join(file);
    export_project(godot, &game_project(), &program)?;
    fs::copy(in_repo("LICENSE"), folder.join("LICENSE.txt"))?;
    fs::write(folder.join("THIRD-PARTY.txt"), notices::for_game(godot)?)?;
    step(format_args!("Wrote {}", program.display()));
    if godot.version.contains("debian") {
        step(
            "Debian's templates use libraries on this machine. For other people, export with an official Godot in GODOT_BIN",
        );
    }
    Ok(program)
}

pub fn export_project(godot: &Godot, project: &Path, program: &Path) -> Result<()> {
    official::require_templates(godot)?;
    let preset = match std::env::consts::OS {
        "windows" => "Windows",
        "macos" => "macOS",
        _ if IS_ARM => "Linux arm64",
        _ => "Linux",
    };
    step(format_args!("Exporting for {preset}"));
    // The engine keeps each converted resource until its own file changes, whatever its script does.
    xshell::Shell::new()?.remove_path(project.join(".godot/exported"))?;
    fs::create_dir_all(program.parent().unwrap_or(program))?;
    let export = Process::start(
        godot.in_project(project).args(["--headless", "--export-release", preset]).arg(program),
    )?;
    let hint = "the export failed. If templates are missing, add them in the editor: Editor > Manage Export Templates";
    export.finish(Duration::from_secs(900)).map(drop).context(hint)
}
