//! Writes a build of the game.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::godot::{Godot, templates};
use crate::library::{self, Profile};
use crate::platform::Platform;
use crate::process::Process;
use crate::{addon, game_project, in_repo, notices, step};

/// Writes a folder inside `parent`, and returns the program in it. With no platform it is for this
/// system, and needs no cross tools.
pub fn run(godot: &Godot, platform: Option<Platform>, parent: &Path) -> Result<PathBuf> {
    let name = platform.map_or(std::env::consts::OS.into(), Platform::name);
    let (is_portable, platform) = (platform.is_some(), platform.unwrap_or_else(Platform::host));
    ensure!(
        !addon::is_open_on_windows(&game_project()),
        "the editor has the project open. Close it, or export from its Project menu"
    );
    // The editor that exports needs a library of its own.
    addon::build(godot, if is_portable { Profile::Debug } else { Profile::Shipping })?;
    if is_portable {
        addon::add_library(&game_project(), platform, &library::portable(platform)?)?;
    }
    let folder = parent.join(name);
    xshell::Shell::new()?.remove_path(&folder)?;
    let program = folder.join(platform.program());
    export_project(godot, &game_project(), platform, &program)?;
    fs::copy(in_repo("LICENSE"), folder.join("LICENSE.txt"))?;
    fs::write(folder.join("THIRD-PARTY.txt"), notices::for_game(godot)?)?;
    step(format_args!("Wrote {}", program.display()));
    if godot.version.contains("debian") && platform == Platform::host() {
        step(
            "Debian's templates use libraries on this machine. For other people, export with an official Godot in GODOT_BIN",
        );
    }
    Ok(program)
}

pub fn export_project(
    godot: &Godot,
    project: &Path,
    platform: Platform,
    program: &Path,
) -> Result<()> {
    // A preset may name a template of its own, so the export is still tried.
    if let Err(missing) = templates::require(godot, platform) {
        eprintln!("warning: {missing:#}");
    }
    let preset = platform.preset();
    step(format_args!("Exporting for {preset}"));
    // Godot caches converted resources here, and does not notice when a resource's script changes.
    xshell::Shell::new()?.remove_path(project.join(".godot/exported"))?;
    fs::create_dir_all(program.parent().unwrap_or(program))?;
    let export = Process::start(
        godot.in_project(project).args(["--headless", "--export-release", preset]).arg(program),
    )?;
    export.finish(Duration::from_secs(900)).map(drop).context("the export failed")
}
