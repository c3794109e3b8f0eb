//! CPU and memory of the exported game, unfocused, minimized and as the ribbon.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::away::write_late_game;
use super::{Measure, NO_DRAWING, Target, empty, override_settings};
use crate::display::Display;
use crate::godot::Godot;
use crate::process::{Process, isolate};
use crate::{export, step};

const WARM_UP: Duration = Duration::from_secs(6);
const SETTLE: Duration = Duration::from_secs(3);
/// The settings of a player who has answered the first ribbon's question.
const RIBBON: &str = r#"{"companion": true, "hints_seen": ["moving", "ribbon"]}"#;
const TRANSPARENT: &str = "[display]
window/size/viewport_width=1120
window/size/viewport_height=160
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
    is_drawn: bool,
}

pub(super) fn measure(godot: &Godot, watch: Duration) -> Result<Vec<Measure>> {
    let scratch = tempfile::tempdir()?;
    let game = &export::run(godot, None, scratch.path())?;
    let empty = &empty::export(godot, scratch.path(), None)?;
    let display = &Display::start()?;
    let pairs = [false, true].map(|is_drawn| Pair { game, empty, display, watch, is_drawn });
    let mut measures = Vec::new();
    for pair in &pairs {
        measures.extend(pair.measure_normal("new game", false)?);
        measures.extend(pair.measure_normal("everything bought", true)?);
    }
    for pair in &pairs {
        measures.push(pair.measure_ribbon()?);
    }
    Ok(measures)
}

impl Pair<'_> {
    fn measure_normal(&self, name: &str, is_late: bool) -> Result<Vec<Measure>> {
        step(format_args!("Watching the game and the empty project: {name}, {}", self.driver()));
        let empty = self.open_empty("30")?;
        let game = self.open_game(is_late, "{}")?;
        self.display.xdotool(&["windowmove", &empty.window, "0", "100"])?;
        self.display.xdotool(&["windowmove", &game.window, "960", "100"])?;
        let other_window = self.display.steal_focus()?;
        let state = format!("unfocused, {name}, {}", self.driver());
        let unfocused = self.cpu(&state, [&game, &empty], if self.is_drawn { 2.5 } else { 1.5 })?;
        if !self.is_drawn {
            return Ok(vec![unfocused]);
        }
        let (mib, empty_mib) = (game.process.resident_mib()?, empty.process.resident_mib()?);
        drop((empty, other_window));
        let detail = format!("{mib:.0} MiB against {empty_mib:.0}");
        let title = format!("Memory, {name} (MiB over empty)");
        let memory = Measure::new(title, mib - empty_mib, Target::Max(40.0), detail);

        let empty = self.open_empty("5")?;
        self.display.minimize(&game.window)?;
        self.display.minimize(&empty.window)?;
        Ok(vec![unfocused, memory, self.cpu(&format!("minimized, {name}"), [&game, &empty], 1.1)?])
    }

    fn measure_ribbon(&self) -> Result<Measure> {
        step(format_args!("Watching the ribbon and an empty clear window: {}", self.driver()));
        let _compositor = self.display.start_compositor()?;
        let ribbon = self.open_game(true, RIBBON)?;
        override_settings(self.empty, TRANSPARENT)?;
        let empty = self.open_empty("30")?;
        let size = |open: &OpenWindow| -> Result<Option<String>> {
            let geometry = self.display.xdotool(&["getwindowgeometry", &open.window])?;
            Ok(geometry.lines().last().map(str::to_owned))
        };
        ensure!(size(&ribbon)? == size(&empty)?, "the ribbon and the empty window differ in size");
        let _other_window = self.display.steal_focus()?;
        let state = format!("of the ribbon, everything bought, {}", self.driver());
        self.cpu(&state, [&ribbon, &empty], if self.is_drawn { 1.7 } else { 1.5 })
    }

    fn driver(&self) -> &'static str {
        if self.is_drawn { "software drawing" } else { "no-op driver" }
    }

    fn cpu(&self, state: &str, programs: [&OpenWindow; 2], max: f64) -> Result<Measure> {
        let [game, empty] = cpu_percent(programs, self.watch)?;
        let detail = format!("{game:.2}% of a core against {empty:.2}%");
        Ok(Measure::new(format!("CPU {state} (x empty)"), game / empty, Target::Max(max), detail))
    }

    fn open_empty(&self, fps: &str) -> Result<OpenWindow> {
        self.open(Command::new(self.empty).args(["--max-fps", fps]), tempfile::tempdir()?)
    }

    fn open_game(&self, is_late: bool, settings: &str) -> Result<OpenWindow> {
        let home = tempfile::tempdir()?;
        fs::create_dir(home.path().join("idle-court"))?;
        fs::write(home.path().join("idle-court/settings.json"), settings)?;
        if is_late {
            write_late_game(home.path(), false)?;
        }
        self.open(&mut Command::new(self.game), home)
    }

    fn open(&self, command: &mut Command, home: TempDir) -> Result<OpenWindow> {
        command.envs((!self.is_drawn).then_some(NO_DRAWING));
        let process = Process::start(self.display.show(isolate(command, home.path())))?;
        let window = self.display.window_of(&process)?;
        sleep(WARM_UP);
        Ok(OpenWindow { process, window, _home: home })
    }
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
