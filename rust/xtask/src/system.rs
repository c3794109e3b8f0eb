//! System packages: installed when we have the right to, and otherwise named in one line to run.

use std::process::Command;

use anyhow::{Result, bail};

use crate::shell;

pub fn is_debian() -> bool {
    let release = std::fs::read_to_string("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian")
}

/// Each need is a program and the Debian package that has it.
pub fn require(needs: &[(&str, &str)]) -> Result<()> {
    let missing: Vec<_> =
        needs.iter().filter(|need| !shell::is_on_path(need.0)).map(|need| need.1).collect();
    if missing.is_empty() { Ok(()) } else { install(&missing) }
}

/// Also refreshes the package lists.
pub fn install(packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    if !shell::is_on_path("apt-get") {
        bail!("install these with your system's package manager, then try again: {names}");
    }
    let as_root: &[&str] = if shell::output(Command::new("id").arg("-u"))? == "0" {
        &["env"]
    } else if shell::succeeds(Command::new("sudo").args(["-n", "true"])) {
        &["sudo", "env"]
    } else {
        bail!(
            "system packages are needed. Run this, then try again:\n\n    sudo apt-get update && sudo apt-get install -y {names}"
        );
    };
    let apt = || {
        let mut command = Command::new(as_root[0]);
        command.args(&as_root[1..]).args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]);
        command
    };
    shell::step(format_args!("Installing {names}"));
    shell::run(apt().arg("update"))?;
    shell::run(apt().args(["install", "-y", "--no-install-recommends"]).args(packages))
}
