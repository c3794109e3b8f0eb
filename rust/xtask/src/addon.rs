//! Builds the library, and copies the addon into a project.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::cmd;

use crate::godot::Godot;
use crate::process::Process;
use crate::{cargo, game_project, in_repo, repo_shell, step};

pub const FOLDER: &str = "addons/idle_court";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Debug,
    Release,
    /// A release to distribute. On macOS it is a universal binary, like Godot's export template.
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

/// As `build`, but a failed import only warns, so that a broken project can be opened and fixed.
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
    step("Building the library (a few minutes the first time)");
    let is_universal = cfg!(target_os = "macos") && profile == Profile::Shipping;
    let library = if is_universal { compile_universal()? } else { compile(profile, None)? };
    copy_atomically(&library, &in_repo(&library_path()))
}

fn compile_universal() -> Result<PathBuf> {
    let sh = repo_shell()?;
    let mut libraries = Vec::new();
    for target in ["aarch64-apple-darwin", "x86_64-apple-darwin"] {
        cmd!(sh, "rustup target add {target}").quiet().run()?;
        libraries.push(compile(Profile::Release, Some(target))?);
    }
    let universal = libraries[0].with_extension("universal.dylib");
    cmd!(sh, "lipo -create {libraries...} -output {universal}").quiet().run()?;
    Ok(universal)
}

fn compile(profile: Profile, target: Option<&str>) -> Result<PathBuf> {
    let messages = cargo::command(&repo_shell()?)
        .args(["build", "--package", "idle-court", "--message-format", "json-render-diagnostics"])
        .args(target.map(|target| format!("--target={target}")))
        .args((profile != Profile::Debug).then_some("--release"))
        .read()?;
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
    step("Importing the project");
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

/// Every file below `folder`, relative to it and sorted.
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

/// Makes `to` a copy of `from`, deleting any extra files.
pub fn mirror(from: &Path, to: &Path) -> Result<()> {
    let files = files_in(from)?;
    for file in &files {
        copy_atomically(&from.join(file), &to.join(file))?;
    }
    // On Windows an open editor runs from its own copy of the library, named with a tilde.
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
