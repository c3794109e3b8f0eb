//! Long-running child processes, with their logs, CPU time and memory.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;
use xshell::{Shell, cmd};

use crate::log;

const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Makes a Godot program keep its saves and settings in `folder`, play no sound and use English.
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
    ensure!(status.success(), "{command:?} failed ({status})");
    Ok(())
}

/// Calls `check` until it returns a value, and fails if that takes longer than `timeout`.
pub fn poll<T>(timeout: Duration, mut check: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let started = Instant::now();
    loop {
        if let Some(found) = check()? {
            return Ok(found);
        }
        ensure!(started.elapsed() < timeout, "timed out after {timeout:?}");
        sleep(POLL_INTERVAL);
    }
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
        Ok(Self { name: format!("{command:?}"), child: spawn(command)?, log })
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
        let found = poll(timeout, || {
            let has_ended = self.child.try_wait()?.is_some();
            let found = find(&self.log());
            ensure!(found.is_some() || !has_ended, "it ended too soon");
            Ok(found)
        });
        found.with_context(|| self.describe())
    }

    pub fn wait_for_text(&mut self, timeout: Duration, text: &str) -> Result<()> {
        self.wait_for(timeout, |log| log.contains(text).then_some(()))
    }

    /// Waits for a clean exit with a clean log, and returns the log.
    pub fn finish(self, timeout: Duration) -> Result<String> {
        self.watch(timeout, |_| {})
    }

    /// As `finish`, passing each line of the log to `on_line` as it comes.
    pub fn watch(mut self, timeout: Duration, mut on_line: impl FnMut(&str)) -> Result<String> {
        let (mut reader, mut line) = (BufReader::new(self.log.reopen()?), Vec::new());
        let status = poll(timeout, || {
            let status = self.child.try_wait()?;
            // An unfinished line stays in `line` until the rest of it is written.
            while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
                on_line(String::from_utf8_lossy(&line).trim_end());
                line.clear();
            }
            Ok(status)
        });
        let status = status.with_context(|| self.describe())?;
        ensure!(status.success(), "{}: {status}", self.describe());
        let log = self.log();
        log::require_clean(&log).map(|()| log)
    }

    /// CPU time so far, including that of threads that have ended. Linux only.
    pub fn cpu_time(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.id()))?;
        let (_, after_name) = stat.rsplit_once(") ").context("the process has ended")?;
        // The user time and the system time, in hundredths of a second.
        let times = after_name.split(' ').skip(11).take(2).map(str::parse::<u64>);
        Ok(Duration::from_millis(10 * times.sum::<Result<u64, _>>()?))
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

    /// The command and the end of its log, for an error message.
    fn describe(&self) -> String {
        let log = self.log();
        let lines = Vec::from_iter(log.lines());
        let last_lines = lines[lines.len().saturating_sub(40)..].join("\n");
        format!("{} printed:\n{last_lines}\nand then failed", self.name)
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
