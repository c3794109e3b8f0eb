use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xtask::godot::Godot;
use xtask::library::Profile;
use xtask::platform::Platform;
use xtask::{
    addon, bench, check, display, export, game_project, package, platform_checks, process, step,
    texts, tune,
};

/// Builds, runs, tests and ships Idle Court. Godot comes from GODOT_BIN, then PATH, and is otherwise fetched.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and open the game
    Play(Launch),
    /// Build and open the Godot editor on the game
    Editor(Launch),
    /// Leave godot_project ready to open or run with any Godot 4.6
    Build {
        /// Build the optimised library
        #[arg(long)]
        release: bool,
    },
    /// Run every test
    Test(check::TestOptions),
    /// Check formatting and lints. Needs gdtoolkit
    Lint,
    /// Collect the game's texts into the gettext template, and update the translations
    Texts,
    /// Report how rallies climb and fall in each venue or over the whole game, or sweep two tunables
    Tune(tune::Options),
    /// Measure a release build against an empty Godot project. Linux only
    Bench(bench::Options),
    /// Write the addon to dist/idle_court.zip
    Package {
        /// With the libraries for Windows, macOS and Linux, instead of this system's alone
        #[arg(long)]
        all: bool,
    },
    /// Write a build of the game to dist/
    Export {
        /// Cross-compiled, for other people's machines. Without one, it is for this system
        platform: Option<Platform>,
    },
    /// Check each platform's library, and run the core's tests under Wine and qemu. Linux x86-64 only
    Platforms(platform_checks::Options),
}

#[derive(clap::Args)]
struct Launch {
    /// Build the optimised library
    #[arg(long)]
    release: bool,
    /// Passed on to Godot
    #[arg(last = true)]
    godot_arguments: Vec<String>,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play(launch) => open("the game", &[], &launch),
        Task::Editor(launch) => open("the editor", &["--editor"], &launch),
        Task::Build { release } => {
            let godot = Godot::find_or_fetch()?;
            addon::build(&godot, Profile::from_flag(release))?;
            step(format_args!("Ready: {} --path godot_project", godot.path.display()));
            Ok(())
        }
        Task::Test(options) => check::test(&options),
        Task::Lint => check::lint(),
        Task::Texts => texts::update(),
        Task::Tune(options) => tune::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Package { all } => package::run(all),
        Task::Export { platform } => {
            export::run(&Godot::find_or_fetch()?, platform, &xtask::in_repo("dist")).map(drop)
        }
        Task::Platforms(options) => platform_checks::run(&options),
    }
}

fn open(what: &str, flags: &[&str], launch: &Launch) -> Result<()> {
    let godot = Godot::find_or_fetch()?;
    addon::build_to_open(&godot, Profile::from_flag(launch.release))?;
    if !launch.godot_arguments.iter().any(|argument| argument == "--headless") {
        display::require_desktop()?;
    }
    step(format_args!("Opening {what}"));
    process::run_interactive(
        godot.in_project(&game_project()).args(flags).args(&launch.godot_arguments),
    )
}
