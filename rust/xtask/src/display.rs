//! A private X display with a window manager, so real windows and real keys never touch the desktop.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::process::{Process, poll};
use crate::system;

const TIMEOUT: Duration = Duration::from_secs(60);

pub fn require_desktop() -> Result<()> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    ensure!(
        !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"),
        "everything is built, but there is no display to open a window on. Run this from a desktop, or under xvfb-run"
    );
    Ok(())
}

pub fn install_tools() -> Result<()> {
    system::require(&[
        ("Xvfb", "xvfb", "xorg-server-xvfb"),
        ("openbox", "openbox", "openbox"),
        ("xdotool", "xdotool", "xdotool"),
        ("wmctrl", "wmctrl", "wmctrl"),
        ("xmessage", "x11-utils", "xorg-xmessage"),
        ("xcompmgr", "xcompmgr", "xcompmgr"),
        ("xev", "x11-utils", "xorg-xev"),
        ("xrdb", "x11-xserver-utils", "xorg-xrdb"),
        ("setxkbmap", "x11-xkb-utils", "xorg-setxkbmap"),
        ("kill", "procps", "util-linux"),
    ])
}

pub struct Display {
    name: String,
    _window_manager: Process,
    server: Process,
}

impl Display {
    pub fn start() -> Result<Self> {
        install_tools()?;
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Process::start(Command::new("Xvfb").args(arguments))?;
        let number = server
            .wait_for(TIMEOUT, |log| log.lines().find_map(|line| line.parse::<u32>().ok()))?;
        let name = format!(":{number}");
        let mut window_manager = Process::start(
            Command::new("openbox").args(["--startup", "echo managing"]).env("DISPLAY", &name),
        )?;
        window_manager.wait_for_text(TIMEOUT, "managing")?;
        Ok(Self { name, _window_manager: window_manager, server })
    }

    pub fn show<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY")
    }

    pub fn xdotool(&self, arguments: &[&str]) -> Result<String> {
        self.run("xdotool", arguments)
    }

    /// Waits for the window of `process`.
    pub fn window_of(&self, process: &Process) -> Result<String> {
        let pid = process.id().to_string();
        let search =
            || self.xdotool(&["search", "--onlyvisible", "--pid", &pid]).unwrap_or_default();
        poll(TIMEOUT, || Ok(search().lines().last().map(str::to_owned)))
            .with_context(|| format!("no window opened:\n{}", process.log()))
    }

    pub fn minimize(&self, window: &str) -> Result<()> {
        self.xdotool(&["windowminimize", "--sync", window]).map(drop)
    }

    /// Sends the same request as the window's close button.
    pub fn close(&self, window: &str) -> Result<()> {
        self.run("wmctrl", &["-ic", window]).map(drop)
    }

    /// Opens another program's window, which takes the focus.
    pub fn steal_focus(&self) -> Result<Process> {
        let mut command = Command::new("xmessage");
        let process =
            Process::start(self.show(&mut command).args(["-geometry", "60x40-0-0", "."]))?;
        let window = self.xdotool(&["search", "--sync", "--onlyvisible", "--class", "xmessage"])?;
        self.xdotool(&["windowactivate", "--sync", &window])?;
        Ok(process)
    }

    /// While it runs, windows can be transparent. It is ready long before a game has started.
    pub fn start_compositor(&self) -> Result<Process> {
        Process::start(self.show(&mut Command::new("xcompmgr")))
    }

    /// Uses `timeout`, because `xdotool --sync` can wait for ever.
    fn run(&self, program: &str, arguments: &[&str]) -> Result<String> {
        let (sh, seconds) = (Shell::new()?, TIMEOUT.as_secs().to_string());
        let command = cmd!(sh, "timeout {seconds} {program} {arguments...}");
        Ok(command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").read()?)
    }
}

impl Drop for Display {
    /// Xvfb removes its socket on SIGTERM, but not when `Process` kills it.
    fn drop(&mut self) {
        if self.server.signal("TERM").is_ok() {
            _ = self.server.wait_for(Duration::from_secs(5), |_| None::<()>);
        }
    }
}
