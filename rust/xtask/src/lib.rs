//! The commands behind `cargo xtask`, and the pieces that the whole-process tests share with them.

pub mod addon;
pub mod bench;
pub mod cargo;
pub mod check;
mod cross;
pub mod display;
pub mod export;
pub mod godot;
pub mod library;
pub mod log;
mod notices;
pub mod package;
pub mod platform;
pub mod platform_checks;
pub mod process;
mod report;
mod system;
pub mod texts;
pub mod tune;

use std::env;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use xshell::Shell;

/// A path inside the checkout.
pub fn in_repo(path: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("xtask is two folders deep");
    root.join(path)
}

pub fn game_project() -> PathBuf {
    in_repo("godot_project")
}

/// The folder in the environment variable, or else `under_home` in the home folder.
fn user_folder(variable: &str, under_home: &str) -> Result<PathBuf> {
    let named = env::var_os(variable).filter(|folder| !folder.is_empty()).map(PathBuf::from);
    named
        .or_else(|| Some(env::home_dir()?.join(under_home)))
        .with_context(|| format!("there is no home folder; set {variable}"))
}

fn cache_folder() -> Result<PathBuf> {
    Ok(user_folder(if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" }, ".cache")?
        .join("idle-court"))
}

/// Runs its commands at the root of the checkout.
pub fn repo_shell() -> xshell::Result<Shell> {
    Shell::new().inspect(|sh| sh.change_dir(in_repo("")))
}

pub fn unix_time() -> f64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

/// Prints a line of progress.
pub fn step(what: impl Display) {
    eprintln!("==> {what}");
}
