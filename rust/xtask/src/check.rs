//! The tests and the linters.

use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use which::which;
use xshell::cmd;

use crate::addon;
use crate::display::{self, Display};
use crate::godot::{Godot, SCRIPTS};
use crate::library::Profile;
use crate::process::{Process, isolate};
use crate::{cargo, game_project, in_repo, repo_shell, step, texts};

const GDSCRIPT_FOLDERS: [&str; 4] = ["addons", "godot_project", SCRIPTS, "tests"];
/// One thread for every process test, as they queue by themselves. See `tests/process/queues.rs`.
const TEST_THREADS: &str = "64";
/// The process tests that need no display.
const WITHOUT_X11: [&str; 3] = ["examples::", "host_project::", "package::"];

#[derive(clap::Args)]
pub struct TestOptions {
    /// Run one layer only
    layer: Option<Layer>,
    /// Run only the tests whose name contains this
    #[arg(requires = "layer")]
    filter: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Layer {
    /// The rules and these commands, with no Godot
    Core,
    /// Each class and the game, inside Godot
    Headless,
    /// The game in a real window, with real keys. Linux only
    Window,
    /// Whole programs: restarts, kills, the editor, the package and the export. Off Linux, the package's alone
    Process,
}

pub fn test(options: &TestOptions) -> Result<()> {
    let sh = repo_shell()?;
    let wants = |layer| options.layer.is_none_or(|only| only == layer);
    let filter = options.filter.as_deref().unwrap_or_default();
    if options.layer == Some(Layer::Core) {
        return test_core(filter);
    }
    let has_x11 = cfg!(target_os = "linux");
    if has_x11 && options.layer != Some(Layer::Headless) {
        display::install_tools()?;
    }
    let godot = Godot::find_or_fetch()?;
    addon::build(&godot, Profile::Debug)?;
    // The headless suites use one core, so the rules are tested beside them.
    thread::scope(|scope| {
        let core = wants(Layer::Core).then(|| scope.spawn(|| test_core(filter)));
        if wants(Layer::Headless) {
            run_suites(godot.in_project(&game_project()).arg("--headless"), "headless", filter)?;
        }
        core.map_or(Ok(()), |core| core.join().expect("it only runs cargo"))
    })?;
    if !has_x11 {
        ensure!(
            options.layer != Some(Layer::Window),
            "that layer drives X11, so it runs on Linux only"
        );
        step("The window layer and part of the process layer drive X11, and are not run here");
    } else if wants(Layer::Window) {
        let display = Display::start()?;
        run_suites(display.show(&mut godot.in_project(&game_project())), "window", filter)?;
    }
    if wants(Layer::Process) {
        step("Testing whole programs");
        cargo::command(&sh)
            .args(["test", "--package", "process-tests", "--", "--test-threads", TEST_THREADS])
            .args(if has_x11 || !filter.is_empty() { vec![filter] } else { WITHOUT_X11.into() })
            .env("GODOT_BIN", &godot.path)
            .run()?;
    }
    Ok(())
}

fn test_core(filter: &str) -> Result<()> {
    step("Testing the rules");
    let sh = repo_shell()?;
    // One at a time: together they would rebuild the running xtask, which Windows refuses.
    for package in ["idle-court-core", "xtask"] {
        cargo::command(&sh).args(["test", "--package", package, filter]).run()?;
    }
    Ok(())
}

fn run_suites(godot: &mut Command, folder: &str, filter: &str) -> Result<()> {
    step(format_args!("Running the {folder} suites"));
    let home = tempfile::tempdir()?;
    isolate(godot, home.path()).arg("--script").arg(in_repo("tests/support/runner.gd"));
    godot.arg("--").arg(in_repo("tests").join(folder)).args((!filter.is_empty()).then_some(filter));
    // Hides the errors that tests cause on purpose. `watch` reports any others at the end.
    let log = Process::start(godot)?.watch(Duration::from_secs(1800), |line| {
        if line.starts_with("test ") || line.starts_with("  - ") || line.ends_with(" failed") {
            println!("{line}");
        }
    })?;
    ensure!(
        log.contains(" passed, 0 failed"),
        "the {folder} suites ended without their summary line"
    );
    Ok(())
}

pub fn lint() -> Result<()> {
    let sh = repo_shell()?;
    step("Checking Rust");
    cargo::command(&sh).args(["fmt", "--all", "--check"]).run()?;
    cargo::command(&sh)
        .args(["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"])
        .run()?;

    step("Checking GDScript");
    ensure!(
        which("gdlint").is_ok(),
        "gdlint is not on PATH. Install it with: pipx install \"gdtoolkit==4.*\""
    );
    cmd!(sh, "gdformat --check {GDSCRIPT_FOLDERS...}").quiet().run()?;
    cmd!(sh, "gdlint {GDSCRIPT_FOLDERS...}").quiet().run()?;

    texts::check()?;

    let godot = Godot::find_or_fetch()?;
    addon::build(&godot, Profile::Debug)?;
    step("Checking GDScript's types");
    let mut command = godot.with_script("type_check.gd");
    command.args(["--headless", "--", "res://"]).arg(in_repo(SCRIPTS));
    Process::start(&mut command)?
        .watch(Duration::from_secs(300), |line| println!("{line}"))
        .map(drop)
}
