//! Installs system packages with apt. Where it cannot, it fails with the command to run.

use std::fs::File;

use anyhow::{Result, bail};
use which::which;
use xshell::{Shell, cmd};

use crate::{cache_folder, step};

/// A program, then the package that has it on Debian and Ubuntu, and on Arch. Fedora finds it by its path.
pub type Tool = (&'static str, &'static str, &'static str);

pub fn is_debian() -> bool {
    let release = std::fs::read_to_string("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian")
}

/// Installs the tools that are not on PATH.
pub fn require(tools: &[Tool]) -> Result<()> {
    let missing: Vec<_> = tools.iter().copied().filter(|tool| which(tool.0).is_err()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    match ["pacman", "dnf", "apt-get"].into_iter().find(|manager| which(manager).is_ok()) {
        Some("apt-get") => install(&Vec::from_iter(missing.iter().map(|tool| tool.1))),
        manager => bail!("{}", advice(manager, &missing)),
    }
}

fn advice(manager: Option<&str>, missing: &[Tool]) -> String {
    let list = |name: fn(&Tool) -> String| Vec::from_iter(missing.iter().map(name)).join(" ");
    match manager {
        Some("pacman") => run_this(&format!("sudo pacman -S {}", list(|tool| tool.2.into()))),
        Some("dnf") => {
            run_this(&format!("sudo dnf install {}", list(|tool| format!("/usr/bin/{}", tool.0))))
        }
        _ => format!("install these programs, then try again: {}", list(|tool| tool.0.into())),
    }
}

pub fn run_this(line: &str) -> String {
    format!("something must be installed first. Run this, then try again:\n\n    {line}")
}

/// Refreshes apt's package lists, and installs packages by their Debian names.
pub fn install(packages: &[&str]) -> Result<()> {
    let (sh, names) = (Shell::new()?, packages.join(" "));
    let (program, arguments) = if cmd!(sh, "id -u").read()? == "0" {
        ("env", None)
    } else if cmd!(sh, "sudo -n true").output().is_ok() {
        ("sudo", Some("env"))
    } else {
        bail!(run_this(&format!("sudo apt-get update && sudo apt-get install -y {names}")));
    };
    let apt =
        || cmd!(sh, "{program} {arguments...} DEBIAN_FRONTEND=noninteractive apt-get -q").quiet();
    // apt fails, rather than waits, while another of these commands is using it.
    let lock = File::create(sh.create_dir(cache_folder()?)?.join("apt.lock"))?;
    lock.lock()?;
    step(format_args!("Installing {names}"));
    apt().arg("update").run()?;
    Ok(apt().args(["install", "-y", "--no-install-recommends"]).args(packages).run()?)
}

#[cfg(test)]
mod tests {
    use super::advice;

    #[test]
    fn each_system_is_told_its_own_names() {
        let missing = [("Xvfb", "xvfb", "xorg-server-xvfb"), ("xev", "x11-utils", "xorg-xev")];
        for (manager, ending) in [
            (Some("pacman"), "sudo pacman -S xorg-server-xvfb xorg-xev"),
            (Some("dnf"), "sudo dnf install /usr/bin/Xvfb /usr/bin/xev"),
            (None, "try again: Xvfb xev"),
        ] {
            assert!(advice(manager, &missing).ends_with(ending), "{manager:?}");
        }
    }
}
