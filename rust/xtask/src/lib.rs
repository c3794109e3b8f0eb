//! The commands behind `cargo xtask`, and the pieces that the whole-process tests share with them.

pub mod addon;
pub mod bench;
pub mod cargo;
pub mod check;
pub mod display;
pub mod export;
pub mod godot;
pub mod log;
mod notices;
pub mod package;
pub mod process;
mod system;
pub mod texts;
pub mod tune;

use std::fmt::Display;
use std::path::{Path, PathBuf};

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

/// Runs its commands at the root of the checkout.
pub fn repo_shell() -> xshell::Result<Shell> {
    Shell::new().inspect(|sh| sh.change_dir(in_repo("")))
}

/// Prints a line of progress.
pub fn step(what: impl Display) {
    eprintln!("==> {what}");
}
