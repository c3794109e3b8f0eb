//! Copies the addon and its library into a project.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::godot::Godot;
use crate::library::{self, Profile};
use crate::platform::Platform;
use crate::process::Process;
use crate::{game_project, in_repo, step};

pub const FOLDER: &str = "addons/idle_court";
pub const MANIFEST: &str = "idle_court.gdextension";

/// Leaves the game's project ready to run on the library just built.
pub fn build(godot: &Godot, profile: Profile) -> Result<()> {
    install(profile)?;
    import(godot, &game_project())
}

/// As `build`, but a failed import only warns, so that a broken project can be opened and fixed.
pub fn build_to_open(godot: &Godot, profile: Profile) -> Result<()> {
    install(profile)?;
    if let Err(fault) = import(godot, &game_project()) {
        eprintln!("warning: {fault:#}");
    }
    Ok(())
}

fn install(profile: Profile) -> Result<()> {
    add_library(&in_repo(""), Platform::host(), &library::for_host(profile)?)?;
    mirror(&in_repo(FOLDER), &game_project().join(FOLDER))
}

/// `project` is the folder that has the addon in it.
pub fn add_library(project: &Path, platform: Platform, library: &Path) -> Result<()> {
    copy_atomically(library, &project.join(FOLDER).join(platform.library()))
}

/// Does what opening the project in the editor would: registers the extension and imports the assets.
pub fn import(godot: &Godot, project: &Path) -> Result<()> {
    if is_open_on_windows(project) {
        step("The editor has the project open, and reloads the library when it next has the focus");
        return Ok(());
    }
    step("Importing the project");
    Process::start(godot.in_project(project).args(["--headless", "--import"]))?
        .finish(Duration::from_secs(600))
        .map(drop)
}

/// On Windows the editor loads a copy of the library, with a tilde before its name. Windows locks
/// that copy, so a second editor cannot load the addon.
pub fn is_open_on_windows(project: &Path) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    let copy = project.join(FOLDER).join(Platform::Windows.library().replace('/', "/~"));
    let opened = File::options().write(true).open(copy);
    cfg!(windows) && opened.is_err_and(|error| error.raw_os_error() == Some(SHARING_VIOLATION))
}

/// Every file below `folder`, relative to it and sorted.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(folder)?.to_owned());
        }
    }
    Ok(files)
}

/// Makes `to` a copy of `from`, deleting any extra files.
pub fn mirror(from: &Path, to: &Path) -> Result<()> {
    let files = files_in(from)?;
    for file in &files {
        copy_atomically(&from.join(file), &to.join(file))?;
    }
    // A file with a tilde in its name belongs to an open editor. See `is_open_on_windows`.
    let is_stale = |file: &PathBuf| !files.contains(file) && !file.to_string_lossy().contains('~');
    for stale in files_in(to)?.into_iter().filter(is_stale) {
        fs::remove_file(to.join(stale))?;
    }
    Ok(())
}

/// Overwriting a loaded library in place would crash an open editor.
fn copy_atomically(from: &Path, to: &Path) -> Result<()> {
    let bytes = fs::read(from).with_context(|| format!("could not read {}", from.display()))?;
    if fs::read(to).is_ok_and(|present| present == bytes) {
        return Ok(());
    }
    let temporary = to.with_added_extension("tmp");
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    fs::copy(from, &temporary)?;
    fs::rename(&temporary, to).with_context(|| {
        format!("could not replace {}; close the game if it is running", to.display())
    })
}
