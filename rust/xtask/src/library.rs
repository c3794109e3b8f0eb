//! Compiles the addon's library.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use cargo_metadata::Message;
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

/// Uses this system's linker. On Linux, the result needs a glibc as new as this machine's.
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
    // For a universal binary, cargo-zigbuild does not pass on cargo's JSON messages.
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
    for message in Message::parse_stream(messages.as_bytes()) {
        if let Message::CompilerArtifact(artifact) = message?
            && artifact.target.name == "idle_court"
        {
            let mut files = artifact.filenames.into_iter();
            let library =
                files.find(|file| matches!(file.extension(), Some("dll" | "dylib" | "so")));
            return library.map(PathBuf::from).context("cargo built no shared library");
        }
    }
    bail!("cargo built no library")
}
