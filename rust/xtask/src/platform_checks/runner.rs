//! Runs another platform's programs here: Windows' under Wine, and Arm's under qemu.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::TempDir;
use xshell::{Cmd, Shell, cmd};

use super::ENTRY_SYMBOL;
use crate::platform::Platform;
use crate::{cross, in_repo, repo_shell, step, system};

const PROBES: &str = "rust/xtask/probes";
const ARM_LIBRARIES: &str = "/usr/aarch64-linux-gnu";
/// Wine needs one fixed address. With randomized addresses, Linux sometimes puts the heap there first,
/// and the program fails to start. Child processes inherit this setting.
const WINE: &[&str] = &["setarch", "--addr-no-randomize", "wine"];
/// Under Wine a program is slow to start, and under qemu slow to run.
const SHORT_RUNS: [(&str, &str); 3] =
    [("KILLS", "200"), ("ROLLBACK_HOURS", "1"), ("SOAK_HOURS", "2")];

pub struct Runner {
    platform: Platform,
    /// The words that go before a program's path to run it.
    launcher: &'static [&'static str],
    variables: Vec<(&'static str, OsString)>,
    sh: Shell,
    /// Holds Wine's drive, so that the user's own is not touched.
    scratch: TempDir,
}

impl Runner {
    /// `None` for macOS, which nothing here can run.
    pub fn start(platform: Platform) -> Result<Option<Self>> {
        let (sh, scratch) = (repo_shell()?, tempfile::tempdir()?);
        let (launcher, variables): (&[&str], _) = match platform {
            Platform::Macos => return Ok(None),
            Platform::Linux => (&["env"], Vec::new()),
            Platform::LinuxArm64 => {
                system::require(&[("qemu-aarch64", "qemu-user", "qemu-user")])?;
                require_arm_libraries()?;
                // The kill test starts copies of itself, and must do so through qemu.
                let runner = ("IDLE_COURT_RUNNER", "qemu-aarch64".into());
                (&["qemu-aarch64"], vec![("QEMU_LD_PREFIX", ARM_LIBRARIES.into()), runner])
            }
            Platform::Windows => {
                system::require(&[
                    ("wine", "wine", "wine"),
                    ("setarch", "util-linux", "util-linux"),
                ])?;
                let variables = vec![
                    ("WINEPREFIX", scratch.path().join("wine").into()),
                    ("WINEPATH", scratch.path().into()),
                    ("WINEDEBUG", "-all".into()),
                    // Keeps it from offering to install .NET and a browser, and out of the user's menus.
                    ("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=".into()),
                ];
                (WINE, variables)
            }
        };
        let runner = Self { platform, launcher, variables, sh, scratch };
        if platform == Platform::Windows {
            runner.compile(
                "bcryptprimitives.c",
                "bcryptprimitives.dll",
                &["-shared", "-ladvapi32"],
            )?;
        }
        Ok(Some(runner))
    }

    /// Runs the core's tests. Some compare hours of play with checksums that every system must match.
    pub fn test_core(&self) -> Result<()> {
        let target = cross::rust_targets(self.platform)[0].to_uppercase().replace('-', "_");
        let test = self.with_variables(cross::cargo(&self.sh, "test", self.platform)?);
        Ok(test
            .args(["--package", "idle-court-core", "--tests", "--quiet"])
            .envs(SHORT_RUNS.into_iter().filter(|(name, _)| std::env::var_os(name).is_none()))
            .env(format!("CARGO_TARGET_{target}_RUNNER"), self.launcher.join(" "))
            .run()?)
    }

    /// Opens the library with the system's loader, and looks up the entry symbol.
    pub fn load(&self, library: &Path) -> Result<()> {
        let (sh, probe) = (&self.sh, self.compile("load.c", "load.exe", &[])?);
        let (program, arguments) = (self.launcher[0], &self.launcher[1..]);
        let load = cmd!(sh, "{program} {arguments...} {probe} {library} {ENTRY_SYMBOL}");
        let said = self.with_variables(load).read()?;
        ensure!(said.trim() == "loaded", "{} did not load: {said}", library.display());
        step(format_args!("The {} library loads", self.platform.preset()));
        Ok(())
    }

    fn compile(&self, source: &str, name: &str, flags: &[&str]) -> Result<PathBuf> {
        let target =
            cross::rust_targets(self.platform)[0].replace("-pc", "").replace("-unknown", "");
        let output = self.scratch.path().join(name);
        let cc = cross::cc(&self.sh, &target)?.arg(in_repo(PROBES).join(source));
        cc.args(flags).arg("-o").arg(&output).run()?;
        Ok(output)
    }

    fn with_variables<'a>(&self, command: Cmd<'a>) -> Cmd<'a> {
        command.envs(self.variables.clone()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY")
    }
}

impl Drop for Runner {
    /// Wine's server outlives its last program, and would write to the drive after it is deleted.
    fn drop(&mut self) {
        if self.platform == Platform::Windows {
            _ = self.with_variables(self.sh.cmd("wineserver").arg("--wait").quiet()).run();
        }
    }
}

fn require_arm_libraries() -> Result<()> {
    if Path::new(ARM_LIBRARIES).join("lib/libc.so.6").exists() {
        return Ok(());
    }
    ensure!(
        which::which("apt-get").is_ok(),
        "qemu needs a glibc for arm64 in {ARM_LIBRARIES}. On Arch, install aarch64-linux-gnu-glibc"
    );
    system::install(&["libc6-arm64-cross"])
}
