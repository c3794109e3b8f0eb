//! Installs system packages. Without root or passwordless sudo, fails with the command to run.

use anyhow::{Result, bail};
use which::which;
use xshell::{Shell, cmd};

use crate::step;

pub fn is_debian() -> bool {
    let release = std::fs::read_to_string("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian")
}

/// Takes pairs of a program and its Debian package, and installs those that are missing.
pub fn require(programs: &[(&str, &str)]) -> Result<()> {
    let missing: Vec<_> = programs
        .iter()
        .filter(|(program, _)| which(program).is_err())
        .map(|&(_, package)| package)
        .collect();
    if missing.is_empty() { Ok(()) } else { install(&missing) }
}

/// Also refreshes the package lists.
pub fn install(packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    if which("apt-get").is_err() {
        bail!("install these with your system's package manager, then try again: {names}");
    }
    let sh = Shell::new()?;
    let (program, arguments) = if cmd!(sh, "id -u").read()? == "0" {
        ("env", None)
    } else if cmd!(sh, "sudo -n true").output().is_ok() {
        ("sudo", Some("env"))
    } else {
        bail!(
            "system packages are needed. Run this, then try again:\n\n    sudo apt-get update && sudo apt-get install -y {names}"
        );
    };
    let apt =
        || cmd!(sh, "{program} {arguments...} DEBIAN_FRONTEND=noninteractive apt-get -q").quiet();
    step(format_args!("Installing {names}"));
    apt().arg("update").run()?;
    Ok(apt().args(["install", "-y", "--no-install-recommends"]).args(packages).run()?)
}
