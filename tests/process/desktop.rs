use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use serde_json::Value;
use tempfile::TempDir;
use xtask::display::Display;
use xtask::godot::Godot;
use xtask::process::{Process, isolate};
use xtask::{game_project, in_repo};

use crate::queues::{self, Turn};

pub const TIMEOUT: Duration = Duration::from_secs(180);

/// A private display, a temporary home folder and Godot.
pub struct Desktop {
    pub godot: Godot,
    pub display: Display,
    home: TempDir,
    _turn: Turn,
}

impl Desktop {
    pub fn new() -> Result<Self> {
        let _turn = queues::wait_for(&queues::GAME);
        let (godot, display) = (Godot::find_or_fetch()?, Display::start()?);
        Ok(Self { godot, display, home: tempfile::tempdir()?, _turn })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn start(&self, command: &mut Command) -> Result<Process> {
        Process::start(self.display.show(isolate(command, self.home.path())))
    }

    pub fn game(&self) -> Command {
        self.godot.in_project(&game_project())
    }

    /// Presses the window's close button, and returns the log.
    pub fn close(&self, process: Process) -> Result<String> {
        self.display.close(&self.display.window_of(&process)?)?;
        process.finish(TIMEOUT)
    }

    pub fn save(&self) -> Result<Value> {
        Ok(serde_json::from_slice(&fs::read(self.path("idle-court/save.json"))?)?)
    }

    pub fn write_save(&self, save: &Value) -> Result<()> {
        fs::create_dir_all(self.path("idle-court"))?;
        Ok(fs::write(self.path("idle-court/save.json"), save.to_string())?)
    }
}

pub fn script(name: &str) -> PathBuf {
    in_repo("tests/process/scripts").join(name)
}
