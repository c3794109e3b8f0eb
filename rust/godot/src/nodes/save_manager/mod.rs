//! The SaveManager node's script API.

mod absences;
mod closing;
mod copies;
mod idle_rate;
mod lifecycle;
mod problems;
mod replays;
mod saving;
mod signals;
mod wishes;

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use idle_court_core::calendar::{self, TimeZone};
use idle_court_core::economy::{DEFAULT_MAX_OFFLINE_SECONDS, Progression};
use idle_court_core::game::{Game, Storage};
use idle_court_core::replay::Mode;

use crate::nodes::court::Court;
use crate::objects::court_replay::CourtReplay;
use crate::objects::progression_data::ProgressionData;
use crate::objects::shared_game::{Listener, SharedGame};
use crate::support::convert::to_strings;
use crate::support::engine::{
    defer_free_during, defer_free_if_in_use, find, is_editing, with_self_released,
};
use saving::{OpenSave, Wait};

#[derive(GodotClass)]
#[class(tool, base = Node)]
pub struct SaveManager {
    #[export]
    #[var(set)]
    save_path: GString,
    #[export]
    #[var(get, set)]
    court: PhantomVar<Option<Gd<Court>>>,
    #[export(range = (0.0, 604_800.0, 1.0, or_greater, suffix = "s"))]
    #[var(get, set)]
    max_offline_seconds: PhantomVar<i64>,
    #[export]
    #[var(set)]
    keeps_replays: bool,
    #[var(set)]
    pub progression: Gd<ProgressionData>,
    #[var(no_set)]
    problem: GString,
    #[var(get = is_read_only, no_set)]
    read_only: PhantomVar<bool>,
    #[var(get, no_set)]
    is_second_copy: PhantomVar<bool>,
    #[var(get, no_set)]
    has_conflict: PhantomVar<bool>,
    #[var(get, set)]
    clock_offset: PhantomVar<f64>,
    #[var(get, no_set)]
    away_report: PhantomVar<VarDictionary>,
    #[var(get, no_set)]
    absences_waiting: PhantomVar<i64>,

    /// Its Court's game, or a `Game::without_court` if it has none.
    pub game: SharedGame,
    court_id: Option<InstanceId>,
    /// Present from `ready` until the node leaves the tree, and never in the editor.
    save: Option<OpenSave>,
    announced_balance: i64,
    announced_rate: f64,
    has_warned_of_full_balance: bool,
    /// Connected to `process_frame` while the node is in the tree.
    on_frame: Option<Callable>,
    base: Base<Node>,
}

#[godot_api]
impl INode for SaveManager {
    fn init(base: Base<Node>) -> Self {
        let (game, mut progression) =
            (SharedGame::new(Game::without_court()), ProgressionData::new_gd());
        let listener = Listener::new::<Self>(base.to_init_gd().instance_id());
        game.with(|shared| {
            shared.game.set_storage(Storage::Closed);
            shared.attachments.save_manager = Some(listener);
        });
        progression.bind_mut().attach(game.clone());
        Self {
            save_path: "user://save.json".into(),
            court: PhantomVar::default(),
            max_offline_seconds: PhantomVar::default(),
            keeps_replays: false,
            progression,
            problem: GString::new(),
            read_only: PhantomVar::default(),
            is_second_copy: PhantomVar::default(),
            has_conflict: PhantomVar::default(),
            clock_offset: PhantomVar::default(),
            away_report: PhantomVar::default(),
            absences_waiting: PhantomVar::default(),
            game,
            court_id: None,
            save: None,
            announced_balance: 0,
            announced_rate: 0.0,
            has_warned_of_full_balance: false,
            on_frame: None,
            base,
        }
    }

    fn on_notification(&mut self, what: NodeNotification) {
        use NodeNotification as Notification;
        let react: fn(&Gd<Self>) = match what {
            Notification::READY => Self::on_ready,
            Notification::WM_CLOSE_REQUEST => Self::on_close_request,
            Notification::WM_GO_BACK_REQUEST | Notification::APPLICATION_PAUSED => {
                Self::save_with_true_rate
            }
            Notification::EXIT_TREE => Self::on_exit_tree,
            Notification::PREDELETE => {
                defer_free_if_in_use(self.to_gd());
                Self::on_free
            }
            _ => return,
        };
        if !is_editing() {
            with_self_released(self, react);
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let is_unwritable = self.save_path.is_empty() || self.save_path.begins_with("res://");
        let warnings = [
            (self.get_court().is_none(), "court is not set, so only award() earns friendship."),
            (
                is_unwritable,
                "save_path must name a file that an exported game can write, such as user://save.json.",
            ),
        ];
        to_strings(
            warnings.into_iter().filter(|(applies, _)| *applies).map(|(_, warning)| warning.into()),
        )
    }
}

#[godot_api]
impl SaveManager {
    #[constant]
    const MAX_OFFLINE_SECONDS: i64 = DEFAULT_MAX_OFFLINE_SECONDS;

    #[signal]
    fn welcome_back(soul_earned: i64, seconds_away: i64);
    #[signal]
    fn time_away(seconds: i64);
    #[signal]
    fn away_played(report: VarDictionary);
    #[signal]
    fn best_replay_changed();
    #[signal]
    fn friendship_changed(balance: i64);
    #[signal]
    fn idle_rate_changed(per_minute: f64);
    #[signal]
    fn record_set(best_volley: i64);
    #[signal]
    fn save_problem(message: GString);
    #[signal]
    fn saved();
    #[signal]
    fn loaded();

    #[func(gd_self)]
    fn award(this: Gd<Self>, amount: f64, #[opt(default = false)] is_idle_income: bool) {
        let game = this.bind().game.clone();
        match game.write(|game| game.award(amount, is_idle_income)) {
            Ok(()) => game.send_events_in_turn(),
            Err(invalid) => godot_error!("SaveManager.award: {invalid}."),
        }
    }

    #[func(gd_self)]
    fn spend(this: Gd<Self>, amount: i64) -> bool {
        let game = this.bind().game.clone();
        let outcome = game.write(|game| game.spend(amount));
        game.send_events_in_turn();
        outcome.map_err(|invalid| godot_error!("SaveManager.spend: {invalid}.")) == Ok(true)
    }

    #[func]
    fn get_utc_offset(unix_time: i64) -> i64 {
        calendar::utc_offset(&TimeZone::system(), unix_time)
    }

    #[func]
    fn scale_idle_rate(&self, ratio: f64) {
        if let Err(invalid) = self.game.write(|game| game.scale_idle_rate(ratio)) {
            godot_error!("SaveManager.scale_idle_rate: {invalid}.");
        }
    }

    #[func(gd_self)]
    fn save(this: Gd<Self>) -> bool {
        Self::require_open(&this, "save") && Self::write(&this, Wait::Yes)
    }

    #[func(gd_self)]
    fn save_in_background(this: Gd<Self>) {
        if Self::require_open(&this, "save_in_background") {
            Self::write(&this, Wait::No);
        }
    }

    #[func(gd_self)]
    fn calculate_offline_rewards(this: Gd<Self>) -> i64 {
        let game = this.bind().game.clone();
        let now = game.now();
        let Some(reward) = game.write(|game| game.collect_offline(now)) else { return 0 };
        defer_free_during(&this, || {
            Self::write(&this, Wait::Yes);
            Self::announce_absence(&this, reward);
        });
        reward.soul_earned
    }

    #[func]
    fn get_away_reports(&self) -> Array<VarDictionary> {
        let reports = (0..).map_while(|age| self.away_report_at(age));
        reports.map(|report| absences::to_dictionary(&report)).collect()
    }

    #[func]
    fn get_away_replay(&mut self, #[opt(default = 0)] age: i64) -> Option<Gd<CourtReplay>> {
        let report = self.away_report_at(age.try_into().ok()?)?;
        self.find_replay(|replays, _| replays.of_absence(&report))
    }

    #[func]
    fn get_best_replay(&mut self, by_hand: bool) -> Option<Gd<CourtReplay>> {
        let mode = if by_hand { Mode::ByHand } else { Mode::AutoPlay };
        self.find_replay(|replays, progression| replays.best(mode, progression))
    }

    #[func]
    fn get_away_report(&self) -> VarDictionary {
        let report = self.away_report_at(0).filter(|_| self.get_absences_waiting() == 0);
        report.map(|report| absences::to_dictionary(&report)).unwrap_or_default()
    }

    #[func]
    fn get_absences_waiting(&self) -> i64 {
        self.game.read(|game| game.progression().absences.waiting.len()) as i64
    }

    #[func]
    fn set_keeps_replays(&mut self, is_on: bool) {
        if std::mem::replace(&mut self.keeps_replays, is_on) != is_on {
            self.restart_recorder();
        }
    }

    #[func]
    fn is_read_only(&self) -> bool {
        self.game.read(Game::storage) == Storage::ReadOnly
    }

    #[func]
    fn get_is_second_copy(&self) -> bool {
        self.save.as_ref().is_some_and(|save| save.is_second_copy)
    }

    #[func]
    fn get_has_conflict(&self) -> bool {
        self.save.as_ref().is_some_and(|save| save.session.has_conflict())
    }

    #[func]
    pub fn get_court(&self) -> Option<Gd<Court>> {
        find(self.court_id)
    }

    #[func]
    fn set_court(&mut self, court: Option<Gd<Court>>) {
        // In the editor, only a shop's preview joins the court's game.
        if is_editing() {
            with_self_released(self, |this| Self::move_to(this, None));
            self.court_id = court.map(|court| court.instance_id());
            self.base_mut().update_configuration_warnings();
        } else {
            with_self_released(self, |this| Self::move_to(this, court));
        }
    }

    #[func]
    fn set_save_path(&mut self, path: GString) {
        let is_switch = self.save.is_some() && path != self.save_path;
        with_self_released(self, |this| {
            if is_switch {
                Self::switch_file(this, path);
            } else {
                this.clone().bind_mut().save_path = path;
            }
            this.clone().update_configuration_warnings();
        });
    }

    #[func]
    fn set_progression(&mut self, data: Gd<ProgressionData>) {
        if data == self.progression {
            return;
        }
        let mut data = ProgressionData::unattached(data);
        let values = data.bind().read(Progression::clone);
        data.bind_mut().attach(self.game.clone());
        std::mem::replace(&mut self.progression, data.clone()).bind_mut().detach();
        with_self_released(self, |_| ProgressionData::load(&data, values));
    }

    #[func]
    fn get_max_offline_seconds(&self) -> i64 {
        self.game.read(Game::max_offline_seconds)
    }

    #[func]
    fn set_max_offline_seconds(&mut self, seconds: i64) {
        if let Err(invalid) = self.game.write(|game| game.set_max_offline_seconds(seconds)) {
            godot_error!("SaveManager: {invalid}.");
        }
    }

    #[func]
    fn get_clock_offset(&self) -> f64 {
        self.game.with(|shared| shared.attachments.clock_offset)
    }

    #[func]
    fn set_clock_offset(&mut self, seconds: f64) {
        self.game.with(|shared| shared.attachments.clock_offset = seconds);
    }
}
