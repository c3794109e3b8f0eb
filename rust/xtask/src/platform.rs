//! The desktops that the addon and the game are built for.

use std::env::consts::{ARCH, OS};

use clap::ValueEnum;

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
pub enum Platform {
    /// Windows on x86-64
    Windows,
    /// macOS on Apple silicon and Intel
    Macos,
    /// Linux on x86-64
    Linux,
    /// Linux on 64-bit Arm
    LinuxArm64,
}

impl Platform {
    pub const ALL: [Self; 4] = [Self::Windows, Self::Macos, Self::Linux, Self::LinuxArm64];

    /// Windows on Arm counts as x86-64, whose programs it runs.
    pub fn host() -> Self {
        match (OS, ARCH) {
            ("windows", _) => Self::Windows,
            ("macos", _) => Self::Macos,
            (_, "aarch64") => Self::LinuxArm64,
            _ => Self::Linux,
        }
    }

    /// As it is typed in a command.
    pub fn name(self) -> String {
        self.to_possible_value().expect("no platform is hidden").get_name().into()
    }

    /// Its entry in `idle_court.gdextension`, relative to the addon's folder.
    pub fn library(self) -> &'static str {
        match self {
            Self::Windows => "bin/idle_court.windows.x86_64.dll",
            Self::Macos => "bin/libidle_court.macos.dylib",
            Self::Linux => "bin/libidle_court.linux.x86_64.so",
            Self::LinuxArm64 => "bin/libidle_court.linux.arm64.so",
        }
    }

    /// Its name in `export_presets.cfg`.
    pub fn preset(self) -> &'static str {
        match self {
            Self::Windows => "Windows",
            Self::Macos => "macOS",
            Self::Linux => "Linux",
            Self::LinuxArm64 => "Linux arm64",
        }
    }

    /// Godot's release export template.
    pub fn template(self) -> &'static str {
        match self {
            Self::Windows => "windows_release_x86_64.exe",
            Self::Macos => "macos.zip",
            Self::Linux => "linux_release.x86_64",
            Self::LinuxArm64 => "linux_release.arm64",
        }
    }

    /// The exported game.
    pub fn program(self) -> &'static str {
        match self {
            Self::Windows => "idle-court.exe",
            // Windows cannot mark the program inside an app as executable, but a zip can.
            Self::Macos if cfg!(windows) => "Idle Court.zip",
            Self::Macos => "Idle Court.app",
            Self::Linux => "idle-court.x86_64",
            Self::LinuxArm64 => "idle-court.arm64",
        }
    }
}
