//! Sets up what builds for other systems: Rust's library for each, and Zig as the linker.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use which::which;
use xshell::{Cmd, Shell, cmd};

use crate::platform::Platform;
use crate::{cache_folder, cargo, in_repo, step, system};

/// The oldest glibc that Godot's official Linux builds run on.
pub const GLIBC: [u32; 2] = [2, 28];
pub const UNIVERSAL: &str = "universal2-apple-darwin";
/// The first macOS version for Apple silicon.
pub const MACOS: u32 = 11;
const ZIG_PACKAGES: [&str; 2] = ["cargo-zigbuild==0.24.1", "ziglang==0.15.2"];

pub fn rust_targets(platform: Platform) -> &'static [&'static str] {
    match platform {
        Platform::Windows => &["x86_64-pc-windows-gnu"],
        Platform::Macos => &["aarch64-apple-darwin", "x86_64-apple-darwin"],
        Platform::Linux => &["x86_64-unknown-linux-gnu"],
        Platform::LinuxArm64 => &["aarch64-unknown-linux-gnu"],
    }
}

/// Cross builds have their own folder, so that they never wait for cargo's lock on `target`.
pub fn target_folder() -> PathBuf {
    in_repo("").join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join("cross")
}

/// A cargo command, `zigbuild` or `test`, that builds for `platform`.
pub fn cargo<'a>(sh: &'a Shell, verb: &str, platform: Platform) -> Result<Cmd<'a>> {
    let targets = rust_targets(platform);
    let target = match platform {
        Platform::Windows => targets[0].into(),
        Platform::Macos => UNIVERSAL.into(),
        _ => format!("{}.{}.{}", targets[0], GLIBC[0], GLIBC[1]),
    };
    let mut command =
        cargo::without_own_variables(sh.cmd(zig_programs(sh)?.join("cargo-zigbuild")))
            .args([verb, "--target", &target])
            .env("CARGO_TARGET_DIR", target_folder())
            .env("CARGO_ZIGBUILD_PYTHON_PATH", zig_programs(sh)?.join("python"));
    command = with_oldest_macos(command);
    if let Err(missing) = targets.iter().try_for_each(|target| require_target(sh, target)) {
        // A Rust that did not come from rustup may still have its library's source.
        if !sysroot(sh)?.join("lib/rustlib/src").exists() {
            return Err(missing);
        }
        command = command.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std");
    }
    Ok(command)
}

pub fn with_oldest_macos(command: Cmd) -> Cmd {
    command.env("MACOSX_DEPLOYMENT_TARGET", format!("{MACOS}.0"))
}

/// Zig's C compiler, for `target` by Zig's name.
pub fn cc<'a>(sh: &'a Shell, target: &str) -> Result<Cmd<'a>> {
    let python = zig_programs(sh)?.join("python");
    Ok(cmd!(sh, "{python} -m ziglang cc -O -s -target {target}").quiet())
}

pub fn require_target(sh: &Shell, target: &str) -> Result<()> {
    let folder = sysroot(sh)?.join("lib/rustlib").join(target);
    if folder.exists() {
        return Ok(());
    }
    if which("rustup").is_ok() {
        step(format_args!("Adding Rust's library for {target}"));
        _ = cmd!(sh, "rustup target add {target}").quiet().run();
    }
    if !folder.exists() {
        bail!(
            "{}\n\nWith a Rust that is not from rustup, install its rust-src package instead.",
            system::run_this(&format!("rustup target add {target}"))
        );
    }
    Ok(())
}

fn sysroot(sh: &Shell) -> Result<PathBuf> {
    Ok(cmd!(sh, "rustc --print sysroot").read()?.into())
}

/// Installs Zig from its makers' PyPI package into the cache, and returns the folder of programs.
fn zig_programs(sh: &Shell) -> Result<PathBuf> {
    let folder = cache_folder()?.join("zig");
    let programs = folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let (finished, wanted) = (folder.join("finished"), ZIG_PACKAGES.join(" "));
    if fs::read_to_string(&finished).is_ok_and(|installed| installed == wanted) {
        return Ok(programs);
    }
    step(format_args!("Installing Zig into {} (once, 400 MB on disk)", folder.display()));
    let python = if cfg!(windows) { "python" } else { "python3" };
    system::require(&[(python, "python3", "python")])?;
    // Debian keeps this part of Python in a package of its own.
    if cmd!(sh, "{python} -c 'import ensurepip'").output().is_err() && which("apt-get").is_ok() {
        system::install(&["python3-venv"])?;
    }
    cmd!(sh, "{python} -m venv --clear {folder}").quiet().run()?;
    let pip = programs.join("pip");
    cmd!(sh, "{pip} install --quiet --disable-pip-version-check {ZIG_PACKAGES...}")
        .quiet()
        .run()
        .context("could not install Zig from PyPI")?;
    fs::write(finished, wanted)?;
    Ok(programs)
}
