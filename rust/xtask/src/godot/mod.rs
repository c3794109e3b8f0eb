//! Finds a Godot that can run the project, or fetches one.

mod debian;
pub mod official;
pub mod templates;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use which::which;
use xshell::{Shell, cmd};

use crate::{cache_folder, game_project, in_repo, step, system};

pub const SCRIPTS: &str = "rust/xtask/scripts";
const MIN_MINOR_VERSION: u32 = 6;

pub struct Godot {
    pub path: PathBuf,
    /// The output of `--version`, such as `4.6.3.stable.official.35e80b3a8`.
    pub version: String,
}

impl Godot {
    pub fn find_or_fetch() -> Result<Self> {
        if let Some(path) = env::var_os("GODOT_BIN").filter(|path| !path.is_empty()) {
            return Self::at(path.into()).context(
                "GODOT_BIN cannot be used. Correct it, or unset it to have Godot fetched",
            );
        }
        for name in ["godot", "godot4"].into_iter().filter(|name| which(name).is_ok()) {
            match Self::at(name.into()) {
                Ok(godot) => return Ok(godot),
                Err(error) => step(format_args!("Skipping the Godot on PATH: {error:#}")),
            }
        }
        let cache = cache_folder()?;
        let fetched = if system::is_debian() {
            debian::fetch(&cache)
        } else {
            official::Release::pinned().fetch_editor(&cache)
        };
        fetched.and_then(Self::at).context(
            "could not fetch Godot. Try again, or install Godot 4.6 and set GODOT_BIN to it",
        )
    }

    pub fn at(path: PathBuf) -> Result<Self> {
        // Some commands run in another folder, where a relative path would break. A bare name uses PATH.
        let path = if path.components().count() > 1 { std::path::absolute(path)? } else { path };
        let sh = Shell::new()?;
        let printed = cmd!(sh, "{path} --version").read()?;
        let version = printed.trim().lines().last().unwrap_or_default().to_owned();
        ensure!(
            is_supported(&version),
            "{} is version \"{version}\", but 4.{MIN_MINOR_VERSION} or a later 4.x is needed",
            path.display()
        );
        Ok(Self { path, version })
    }

    pub fn in_project(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command.arg("--path").arg(project).env("GODOT_SILENCE_ROOT_WARNING", "1");
        command
    }

    /// Runs a file of `rust/xtask/scripts` in the game's project.
    pub fn with_script(&self, file: &str) -> Command {
        self.with_script_in(&game_project(), file)
    }

    pub fn with_script_in(&self, project: &Path, file: &str) -> Command {
        let mut command = self.in_project(project);
        command.arg("--script").arg(in_repo(SCRIPTS).join(file));
        command
    }
}

fn is_supported(version: &str) -> bool {
    let mut numbers = version.split('.').map(str::parse::<u32>);
    numbers.next() == Some(Ok(4))
        && numbers.next().is_some_and(|minor| minor.is_ok_and(|minor| minor >= MIN_MINOR_VERSION))
}

#[cfg(test)]
mod tests {
    use super::is_supported;

    #[test]
    fn only_godot_4_from_6_up_is_supported() {
        assert!(
            ["4.6.stable.official.89cea1439", "4.6.3.stable.debian", "4.10.beta1"]
                .into_iter()
                .all(is_supported)
        );
        assert!(
            !["4.5.1.stable", "3.6.stable", "5.6.stable", "", "usage"]
                .into_iter()
                .any(is_supported)
        );
    }
}
