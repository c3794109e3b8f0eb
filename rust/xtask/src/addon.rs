//! Builds the library, and places the addon in a project.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::godot::Godot;
use crate::process::Process;
use crate::{game_project, in_repo, shell};

pub const FOLDER: &str = "addons/idle_court";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Debug,
    Release,
    /// A release for other people. On macOS it runs on both kinds of Mac, as Godot's template does.
    Shipping,
}

impl Profile {
    pub fn from_flag(is_release: bool) -> Self {
        if is_release { Self::Release } else { Self::Debug }
    }
}

/// This system's entry in `idle_court.gdextension`.
pub fn library_path() -> String {
    use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
    let platform = if OS == "macos" {
        OS.to_owned()
    } else {
        format!("{OS}.{}", ARCH.replace("aarch64", "arm64"))
    };
    format!("{FOLDER}/bin/{DLL_PREFIX}idle_court.{platform}{DLL_SUFFIX}")
}

/// Leaves the game's project ready to run on the library just built.
pub fn build(godot: &Godot, profile: Profile) -> Result<()> {
    install(profile)?;
    import(godot, &game_project())
}

/// As `build`, but a fault in the project is only shown: the editor is where it gets repaired.
pub fn build_to_open(godot: &Godot, profile: Profile) -> Result<()> {
    install(profile)?;
    if let Err(fault) = import(godot, &game_project()) {
        eprintln!("warning: {fault:#}");
    }
    Ok(())
}

fn install(profile: Profile) -> Result<()> {
    build_library(profile)?;
    mirror(&in_repo(FOLDER), &game_project().join(FOLDER))
}

pub fn build_library(profile: Profile) -> Result<()> {
    shell::step("Building the library (a few minutes the first time)");
    let is_for_every_mac = cfg!(target_os = "macos") && profile == Profile::Shipping;
    let library = if is_for_every_mac { compile_universal()? } else { compile(profile, None)? };
    place(&library, &in_repo(&library_path()))
}

fn compile_universal() -> Result<PathBuf> {
    let mut halves = Vec::new();
    for target in ["aarch64-apple-darwin", "x86_64-apple-darwin"] {
        shell::run(Command::new("rustup").args(["target", "add", target]))?;
        halves.push(compile(Profile::Release, Some(target))?);
    }
    let whole = halves[0].with_extension("universal.dylib");
    shell::run(Command::new("lipo").arg("-create").args(&halves).arg("-output").arg(&whole))?;
    Ok(whole)
}

fn compile(profile: Profile, target: Option<&str>) -> Result<PathBuf> {
    let mut cargo = shell::cargo();
    cargo.args(["build", "--package", "idle-court", "--message-format", "json-render-diagnostics"]);
    cargo.args(target.map(|target| format!("--target={target}")));
    let messages = shell::output(cargo.args((profile != Profile::Debug).then_some("--release")))?;
    let artifacts = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    artifacts
        .filter(|artifact| artifact["target"]["name"] == "idle_court")
        .filter_map(|artifact| artifact["filenames"].as_array().cloned())
        .flatten()
        .find_map(|file| {
            file.as_str()
                .filter(|file| file.ends_with(std::env::consts::DLL_SUFFIX))
                .map(PathBuf::from)
        })
        .context("cargo built no library")
}

/// Does what opening the project in the editor would: registers the extension and imports the assets.
pub fn import(godot: &Godot, project: &Path) -> Result<()> {
    shell::step("Importing the project");
    // Without this list, the first import finds the extension too late and aborts on exit.
    let list = project.join(".godot/extension_list.cfg");
    if !list.exists() {
        fs::create_dir_all(project.join(".godot"))?;
        fs::write(list, format!("res://{FOLDER}/idle_court.gdextension\n"))?;
    }
    Process::start(godot.in_project(project).args(["--headless", "--import"]))?
        .finish(Duration::from_secs(600))
        .map(drop)
}

/// Every file below `folder`, relative to it and in order.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("could not list {}", folder.display()))?
    {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(files_in(&entry.path())?.into_iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

pub fn mirror(from: &Path, to: &Path) -> Result<()> {
    let files = files_in(from)?;
    for file in &files {
        place(&from.join(file), &to.join(file))?;
    }
    // On Windows an open editor runs from its own copy of the library, named with a tilde.
    let is_stale = |file: &PathBuf| !files.contains(file) && !file.to_string_lossy().contains('~');
    for stale in files_in(to)?.into_iter().filter(is_stale) {
        fs::remove_file(to.join(stale))?;
    }
    Ok(())
}

/// Renames a copy into place: writing over a library that an open editor has loaded would crash it.
pub fn place(from: &Path, to: &Path) -> Result<()> {
    let bytes = fs::read(from).with_context(|| format!("could not read {}", from.display()))?;
    if fs::read(to).is_ok_and(|present| present == bytes) {
        return Ok(());
    }
    let draft = to.with_added_extension("tmp");
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    fs::copy(from, &draft)?;
    fs::rename(&draft, to).with_context(|| {
        format!("could not replace {}; close the game if it is running", to.display())
    })
}
