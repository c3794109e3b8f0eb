//! Long-running child processes, with their logs, CPU time and memory.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;
use xshell::{Shell, cmd};

use crate::log;

const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Keeps a Godot program's saves and settings inside `folder`, its sound off the speakers and its
/// words English.
pub fn isolate<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    // The test runner deletes saves, so it refuses to run without IDLE_COURT_SCRATCH_HOME.
    for name in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA", "IDLE_COURT_SCRATCH_HOME"] {
        command.env(name, folder);
    }
    if cfg!(target_os = "macos") {
        command.env("HOME", folder);
    }
    // With RUST_BACKTRACE set, the debug bindings record one at every `bind`, and run ten times slower.
    command.env("RUST_LIB_BACKTRACE", "0").args(["--audio-driver", "Dummy", "--language", "en"])
}

/// Runs a program on this terminal and waits for it. xshell would close its standard input.
pub fn run_interactive(command: &mut Command) -> Result<()> {
    let status = spawn(command)?.wait()?;
    ensure!(status.success(), "`{}` failed ({status})", command_line(command)?);
    Ok(())
}

/// Killed when dropped.
pub struct Process {
    child: Child,
    log: NamedTempFile,
    name: String,
}

impl Process {
    pub fn start(command: &mut Command) -> Result<Self> {
        let log = NamedTempFile::new()?;
        let sink = File::options().append(true).open(log.path())?;
        command.stdin(Stdio::null()).stdout(sink.try_clone()?).stderr(sink);
        Ok(Self { name: command_line(command)?, child: spawn(command)?, log })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends a signal by name, such as `STOP`. Not on Windows.
    pub fn signal(&self, name: &str) -> Result<()> {
        let (sh, id) = (Shell::new()?, self.id().to_string());
        Ok(cmd!(sh, "kill -s {name} {id}").quiet().run()?)
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log.path()).unwrap_or_default()).into_owned()
    }

    /// Polls the log until `find` returns a value.
    pub fn wait_for<T>(
        &mut self,
        timeout: Duration,
        mut find: impl FnMut(&str) -> Option<T>,
    ) -> Result<T> {
        let started = Instant::now();
        loop {
            let has_ended = self.child.try_wait()?.is_some();
            let log = self.log();
            if let Some(found) = find(&log) {
                return Ok(found);
            }
            ensure!(
                !has_ended && started.elapsed() < timeout,
                "`{}` never printed what was awaited:\n{log}",
                self.name
            );
            sleep(POLL_INTERVAL);
        }
    }

    /// Waits for a clean exit with a clean log, and returns the log.
    pub fn finish(self, timeout: Duration) -> Result<String> {
        self.watch(timeout, |_| {})
    }

    /// As `finish`, passing each line of the log to `on_line` as it comes.
    pub fn watch(mut self, timeout: Duration, mut on_line: impl FnMut(&str)) -> Result<String> {
        let (started, mut reader, mut unread) = (Instant::now(), self.log.reopen()?, Vec::new());
        loop {
            let status = self.child.try_wait()?;
            reader.read_to_end(&mut unread)?;
            while let Some(end) = unread.iter().position(|&byte| byte == b'\n') {
                on_line(String::from_utf8_lossy(unread.drain(..=end).as_slice()).trim_end());
            }
            match status {
                Some(status) if status.success() => break,
                Some(status) => {
                    bail!("`{}` failed ({status}):\n{}", self.name, last_lines(&self.log()))
                }
                None if started.elapsed() > timeout => {
                    bail!("`{}` took over {timeout:?}:\n{}", self.name, last_lines(&self.log()))
                }
                None => sleep(POLL_INTERVAL),
            }
        }
        let log = self.log();
        log::require_clean(&log).map(|()| log)
    }

    /// CPU time of all its threads so far. Linux only.
    pub fn cpu_time(&self) -> Result<Duration> {
        let mut nanoseconds = 0;
        for task in fs::read_dir(format!("/proc/{}/task", self.id()))? {
            let stats = fs::read_to_string(task?.path().join("schedstat"))?;
            nanoseconds += stats.split(' ').next().unwrap_or_default().parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }

    /// Linux only.
    pub fn resident_mib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id()))?;
        let kib = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:"))
            .context("the process has ended")?;
        Ok(kib.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn spawn(command: &mut Command) -> Result<Child> {
    command.spawn().with_context(|| {
        format!("could not start {}; check that it is installed", command.get_program().display())
    })
}

fn command_line(command: &Command) -> Result<String> {
    Ok(Shell::new()?.cmd(command.get_program()).args(command.get_args()).to_string())
}

fn last_lines(log: &str) -> String {
    let lines: Vec<_> = log.lines().collect();
    lines[lines.len().saturating_sub(40)..].join("\n")
}
