//! Compiles the addon's library.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Cmd, cmd};

use crate::platform::Platform;
use crate::{cargo, cross, repo_shell, step};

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

/// With this system's own linker. On Linux it needs a glibc as new as this machine's.
pub fn for_host(profile: Profile) -> Result<PathBuf> {
    step("Building the library (a few minutes the first time)");
    if cfg!(target_os = "macos") && profile == Profile::Shipping {
        return universal();
    }
    let is_windows_on_arm = cfg!(all(windows, target_arch = "aarch64"));
    native(profile, is_windows_on_arm.then_some("x86_64-pc-windows-msvc"))
}

/// A release that loads on the oldest system that the platform's Godot does.
pub fn portable(platform: Platform) -> Result<PathBuf> {
    step(format_args!(
        "Building the library for {} (a few minutes the first time)",
        platform.preset()
    ));
    if platform == Platform::Macos && cfg!(target_os = "macos") {
        return universal();
    }
    let sh = repo_shell()?;
    let build = cross::cargo(&sh, "zigbuild", platform)?.arg("--release");
    if platform != Platform::Macos {
        return compile(build);
    }
    // cargo-zigbuild keeps cargo's messages to itself here, to join the two halves.
    build.args(["--package", "idle-court"]).run()?;
    Ok(cross::target_folder().join(cross::UNIVERSAL).join("release/libidle_court.dylib"))
}

fn universal() -> Result<PathBuf> {
    let targets = cross::rust_targets(Platform::Macos).iter();
    let halves: Vec<_> =
        targets.map(|target| native(Profile::Release, Some(target))).collect::<Result<_>>()?;
    let (sh, universal) = (repo_shell()?, halves[0].with_extension("universal.dylib"));
    cmd!(sh, "lipo -create {halves...} -output {universal}").quiet().run()?;
    Ok(universal)
}

fn native(profile: Profile, target: Option<&str>) -> Result<PathBuf> {
    let sh = repo_shell()?;
    let mut build = cargo::command(&sh).arg("build");
    if let Some(target) = target {
        cross::require_target(&sh, target)?;
        build = cross::with_oldest_macos(build).args(["--target", target]);
    }
    compile(build.args((profile != Profile::Debug).then_some("--release")))
}

fn compile(build: Cmd) -> Result<PathBuf> {
    let messages = build
        .args(["--package", "idle-court", "--message-format", "json-render-diagnostics"])
        .read()?;
    let is_library = |file: &PathBuf| {
        ["dll", "dylib", "so"].iter().any(|ending| file.extension() == Some(ending.as_ref()))
    };
    let artifacts = messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    artifacts
        .filter(|artifact| artifact["target"]["name"] == "idle_court")
        .filter_map(|artifact| artifact["filenames"].as_array().cloned())
        .flatten()
        .filter_map(|file| file.as_str().map(PathBuf::from))
        .find(is_library)
        .context("cargo built no library")
}
