//! CPU and memory of the exported game, unfocused, minimized and as the strip.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::{LATE_GAME, Measure, Target, empty, override_settings};
use crate::display::Display;
use crate::godot::Godot;
use crate::process::{Process, isolate};
use crate::{export, in_repo, step};

const WARM_UP: Duration = Duration::from_secs(6);
const SETTLE: Duration = Duration::from_secs(3);
/// The settings of a player who is past the first hints.
const HINTS_SEEN: &str = r#"{"has_steered": true, "has_toggled": true}"#;
const TRANSPARENT: &str = "[display]
window/size/viewport_width=420
window/size/viewport_height=252
window/size/borderless=true
window/size/transparent=true
window/per_pixel_transparency/allowed=true
[rendering]
viewport/transparent_background=true
";

struct OpenWindow {
    process: Process,
    window: String,
    _home: TempDir,
}

/// The two exported programs, side by side and watched over the same seconds, because a shared
/// machine's speed drifts.
struct Pair<'a> {
    game: &'a Path,
    empty: &'a Path,
    display: &'a Display,
    watch: Duration,
}

pub(super) fn measure(godot: &Godot, watch: Duration) -> Result<Vec<Measure>> {
    let scratch = tempfile::tempdir()?;
    let game = &export::run(godot, None, scratch.path())?;
    let empty = &empty::export(godot, scratch.path(), None)?;
    let pair = Pair { game, empty, display: &Display::start()?, watch };
    let late_game = in_repo(LATE_GAME);
    let mut measures = Vec::from(pair.measure_normal("new game", None)?);
    measures.extend(pair.measure_normal("everything bought", Some(&late_game))?);
    measures.push(pair.measure_strip(&late_game)?);
    Ok(measures)
}

impl Pair<'_> {
    fn measure_normal(&self, name: &str, save: Option<&Path>) -> Result<[Measure; 3]> {
        step(format_args!("Watching the game and the empty project: {name}"));
        let empty = self.open_empty("30")?;
        let game = self.open_game(save, if save.is_some() { HINTS_SEEN } else { "{}" })?;
        self.display.xdotool(&["windowmove", &empty.window, "0", "100"])?;
        self.display.xdotool(&["windowmove", &game.window, "960", "100"])?;
        let other_window = self.display.steal_focus()?;
        let [percent, empty_percent] = cpu_percent([&game, &empty], self.watch)?;
        let (mib, empty_mib) = (game.process.resident_mib()?, empty.process.resident_mib()?);
        drop((empty, other_window));
        let unfocused = cpu(&format!("unfocused, {name}"), percent, empty_percent, 2.0);
        let detail = format!("{mib:.0} MiB against {empty_mib:.0}");
        let title = format!("Memory, {name} (MiB over empty)");
        let memory = Measure::new(title, mib - empty_mib, Target::Max(40.0), detail);

        let empty = self.open_empty("5")?;
        self.display.minimize(&game.window)?;
        self.display.minimize(&empty.window)?;
        let [percent, empty_percent] = cpu_percent([&game, &empty], self.watch)?;
        Ok([unfocused, memory, cpu(&format!("minimized, {name}"), percent, empty_percent, 1.1)])
    }

    fn measure_strip(&self, save: &Path) -> Result<Measure> {
        step("Watching the strip and an empty transparent project");
        let _compositor = self.display.start_compositor()?;
        let strip =
            self.open_game(Some(save), r#"{"companion": true, "hints_seen": ["moving"]}"#)?;
        override_settings(self.empty, TRANSPARENT)?;
        let empty = self.open_empty("30")?;
        let size = |open: &OpenWindow| -> Result<Option<String>> {
            let geometry = self.display.xdotool(&["getwindowgeometry", &open.window])?;
            Ok(geometry.lines().last().map(str::to_owned))
        };
        ensure!(size(&strip)? == size(&empty)?, "the strip and the empty window differ in size");
        let _other_window = self.display.steal_focus()?;
        let [percent, empty_percent] = cpu_percent([&strip, &empty], self.watch)?;
        Ok(cpu("of the strip, everything bought", percent, empty_percent, 1.5))
    }

    fn open_empty(&self, fps: &str) -> Result<OpenWindow> {
        self.open(Command::new(self.empty).args(["--max-fps", fps]), tempfile::tempdir()?)
    }

    fn open_game(&self, save: Option<&Path>, settings: &str) -> Result<OpenWindow> {
        let home = tempfile::tempdir()?;
        fs::create_dir(home.path().join("idle-court"))?;
        fs::write(home.path().join("idle-court/settings.json"), settings)?;
        if let Some(save) = save {
            fs::copy(save, home.path().join("idle-court/save.json"))?;
        }
        self.open(&mut Command::new(self.game), home)
    }

    fn open(&self, command: &mut Command, home: TempDir) -> Result<OpenWindow> {
        let process = Process::start(self.display.show(isolate(command, home.path())))?;
        let window = self.display.window_of(&process)?;
        sleep(WARM_UP);
        Ok(OpenWindow { process, window, _home: home })
    }
}

fn cpu(state: &str, game: f64, empty: f64, max: f64) -> Measure {
    let detail = format!("{game:.2}% of a core against {empty:.2}%");
    Measure::new(format!("CPU {state} (x empty)"), game / empty, Target::Max(max), detail)
}

fn cpu_percent<const N: usize>(programs: [&OpenWindow; N], watch: Duration) -> Result<[f64; N]> {
    sleep(SETTLE);
    let mut percents = [0.0; N];
    let before = programs.map(|open| open.process.cpu_time());
    sleep(watch);
    for ((percent, open), before) in percents.iter_mut().zip(programs).zip(before) {
        *percent = 100.0 * open.process.cpu_time()?.saturating_sub(before?).div_duration_f64(watch);
    }
    Ok(percents)
}
