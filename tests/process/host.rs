use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use serde_json::Value;
use tempfile::TempDir;
use xtask::godot::Godot;
use xtask::log::json_lines;
use xtask::process::{Process, isolate};
use xtask::{addon, in_repo, package};

use crate::desktop::{TIMEOUT, script};
use crate::queues::{self, Turn};

/// The zip to test. It is built here unless `IDLE_COURT_ZIP` names one, such as a release's.
pub static ZIP: LazyLock<PathBuf> = LazyLock::new(|| match std::env::var_os("IDLE_COURT_ZIP") {
    Some(path) => in_repo("").join(path),
    None => package::run(false).map(|()| in_repo(package::ARCHIVE)).unwrap(),
});

/// Someone else's project, outside the checkout, with the zip unpacked into it.
pub struct Host {
    pub godot: Godot,
    pub project: PathBuf,
    home: TempDir,
    _turn: Turn,
}

impl Host {
    /// Does not import the project.
    pub fn new(settings: &str) -> Result<Self> {
        let _turn = queues::wait_for(&queues::PACKAGE);
        let home = tempfile::tempdir()?;
        let project = empty_project(home.path(), settings)?;
        zip::ZipArchive::new(File::open(&*ZIP)?)?.extract(&project)?;
        Ok(Self { godot: Godot::find_or_fetch()?, project, home, _turn })
    }

    pub fn imported(settings: &str) -> Result<Self> {
        let host = Self::new(settings)?;
        addon::import(&host.godot, &host.project).map(|()| host)
    }

    pub fn write(&self, file: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.project.join(file), text)?)
    }

    pub fn read_in_addon(&self, file: &str) -> Result<String> {
        Ok(fs::read_to_string(self.project.join(addon::FOLDER).join(file))?)
    }

    pub fn start(&self, command: &mut Command) -> Result<Process> {
        Process::start(isolate(command.arg("--headless"), self.home.path()))
    }

    pub fn command(&self) -> Command {
        self.godot.in_project(&self.project)
    }

    /// Starts a file of `scripts`. With `fps`, it runs as fast as it can.
    pub fn probe(&self, name: &str, fps: Option<&str>, arguments: &[&str]) -> Result<Process> {
        let mut command = self.command();
        isolate(&mut command, self.home.path())
            .args(fps.map(|fps| ["--fixed-fps", fps]).iter().flatten());
        Process::start(
            command.args(["--headless", "--script"]).arg(script(name)).arg("--").args(arguments),
        )
    }
}

/// The line of JSON that a probe prints before it ends.
pub fn result_of(probe: Process) -> Result<Value> {
    let log = probe.finish(TIMEOUT)?;
    json_lines(&log).next().context(log.clone())
}

/// A project with nothing in it but `settings`.
pub fn empty_project(parent: &Path, settings: &str) -> Result<PathBuf> {
    let project = parent.join("project");
    fs::create_dir(&project)?;
    let renderer = "[rendering]\nrenderer/rendering_method=\"gl_compatibility\"";
    let text = format!("config_version=5\n[application]\nconfig/name=\"Host\"\n{renderer}\n");
    fs::write(project.join("project.godot"), text + settings)?;
    Ok(project)
}
