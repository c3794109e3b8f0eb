//! What scripts see of a SaveManager. `session` and `timekeeping` have what it does by itself.

use std::path::PathBuf;

use godot::classes::ProjectSettings;
use godot::classes::node::ProcessMode;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use idle_court_core::court::Event;
use idle_court_core::progress::{MOST_OFFLINE_SECONDS, Progression};
use idle_court_core::save;

use super::ProgressionData;
use super::session::{Session, Wait};
use crate::court::Court;
use crate::{find, is_editing};

#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct SaveManager {
    #[export]
    #[var(set)]
    #[init(val = "user://save.json".into())]
    pub save_path: GString,
    #[export]
    #[var(get, set)]
    court: PhantomVar<Option<Gd<Court>>>,
    #[var]
    #[init(val = ProgressionData::new_gd())]
    pub progression: Gd<ProgressionData>,
    #[var(no_set)]
    pub problem: GString,
    #[var(get = is_read_only, no_set)]
    read_only: PhantomVar<bool>,
    #[var]
    pub clock_offset: f64,

    court_id: Option<InstanceId>,
    /// Present from `ready` until the node leaves the tree, and never in the editor.
    pub(super) session: Option<Session>,
    pub(super) mode_to_restore: Option<bool>,
    pub(super) announced_balance: i64,
    base: Base<Node>,
}

#[godot_api]
impl INode for SaveManager {
    fn on_notification(&mut self, what: NodeNotification) {
        use NodeNotification as Notice;
        let react: fn(&Gd<Self>) = match what {
            Notice::READY => Self::start,
            Notice::INTERNAL_PROCESS => Self::run_frame,
            Notice::WM_CLOSE_REQUEST | Notice::WM_GO_BACK_REQUEST | Notice::APPLICATION_PAUSED => {
                |this| _ = Self::write(this, Wait::Yes)
            }
            Notice::EXIT_TREE => Self::stop,
            _ => return,
        };
        if !is_editing() {
            let this = self.to_gd();
            let _unbound = self.base_mut();
            react(&this);
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        crate::editor::warnings::of_save_manager(self)
    }
}

#[godot_api]
impl SaveManager {
    #[constant]
    const MAX_OFFLINE_SECONDS: i64 = MOST_OFFLINE_SECONDS;

    #[signal]
    pub(super) fn welcome_back(soul_earned: i64, seconds_away: i64);
    #[signal]
    pub(super) fn friendship_changed(balance: i64);
    #[signal]
    pub(super) fn record_set(best_volley: i64);
    #[signal]
    pub(super) fn save_problem(message: GString);
    #[signal]
    pub(super) fn saved();
    #[signal]
    pub(super) fn loaded();

    #[func(gd_self)]
    fn save(this: Gd<Self>) -> bool {
        Self::is_open(&this, "save") && Self::write(&this, Wait::Yes)
    }

    #[func(gd_self)]
    pub fn save_in_background(this: Gd<Self>) {
        if Self::is_open(&this, "save_in_background") {
            Self::write(&this, Wait::No);
        }
    }

    #[func(gd_self)]
    fn calculate_offline_rewards(this: Gd<Self>) -> i64 {
        let Some(reward) = Self::collect_offline(&this) else { return 0 };
        Self::write(&this, Wait::Yes);
        Self::welcome(&this, Some(reward));
        reward.soul_earned
    }

    #[func(gd_self)]
    fn export_save(this: Gd<Self>, path: GString) -> bool {
        // The save itself is written only through its lock and its checks.
        if system_path(&path) == system_path(&this.bind().save_path) {
            return Self::save(this);
        }
        let exported = save::export(&system_path(&path), &Self::snapshot(&this));
        exported.map_err(|problem| Self::complain(&this, &problem)).is_ok()
    }

    #[func(gd_self)]
    fn import_save(this: Gd<Self>, path: GString) -> bool {
        match save::import(&system_path(&path)) {
            Ok(imported) => {
                Self::is_open(&this, "import_save")
                    && Self::replace(&this, imported, "before-import")
            }
            Err(problem) => {
                Self::complain(&this, &problem);
                false
            }
        }
    }

    #[func(gd_self)]
    fn reset_progress(this: Gd<Self>) -> bool {
        Self::is_open(&this, "reset_progress") && Self::replace(&this, new_game(), "before-reset")
    }

    #[func]
    pub fn is_read_only(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_read_only)
    }

    #[func]
    pub fn get_court(&self) -> Option<Gd<Court>> {
        find(self.court_id)
    }

    #[func]
    fn set_court(&mut self, court: Option<Gd<Court>>) {
        if let Some(mut old) = self.get_court() {
            old.bind_mut().ledger = None;
        }
        self.court_id = court.map(|mut court| {
            court.bind_mut().ledger = Some(self.base().instance_id());
            court.instance_id()
        });
        self.base_mut().update_configuration_warnings();
    }

    #[func]
    fn set_save_path(&mut self, path: GString) {
        let mut this = self.to_gd();
        let is_switch = self.session.is_some() && path != self.save_path;
        let mut unbound = self.base_mut();
        if is_switch {
            Self::close(&this);
            Self::start_afresh(&this, new_game());
        }
        this.bind_mut().save_path = path;
        if is_switch {
            Self::open(&this);
        }
        unbound.update_configuration_warnings();
    }
}

impl SaveManager {
    pub fn record(this: &Gd<Self>, event: &Event) {
        let mut progression = this.bind().progression.clone();
        let best_before = progression.bind().values.best_volley;
        progression.bind_mut().values.record(event);
        let best = progression.bind().values.best_volley;
        Self::announce(this);
        if best > best_before && this.is_instance_valid() {
            this.signals().record_set().emit(best);
        }
    }

    /// Emits `friendship_changed` if the balance is not the one last emitted.
    pub fn announce(this: &Gd<Self>) {
        let balance = this.bind().progression.bind().values.soul_balance;
        if std::mem::replace(&mut this.clone().bind_mut().announced_balance, balance) != balance {
            this.signals().friendship_changed().emit(balance);
        }
    }

    fn start(this: &Gd<Self>) {
        let mut node = this.clone().upcast::<Node>();
        // It must see a pause to know that the player is not away.
        node.set_process_mode(ProcessMode::ALWAYS);
        node.set_process_internal(true);
        Self::open(this);
    }

    fn stop(this: &Gd<Self>) {
        Self::close(this);
        this.clone().upcast::<Node>().request_ready();
    }

    /// Writing before the file has been read would replace the player's progress with a new game.
    fn is_open(this: &Gd<Self>, method: &str) -> bool {
        let is_open = this.bind().session.is_some();
        if !is_open {
            godot_error!(
                "SaveManager.{method} works only in a running scene, once the node is ready."
            );
        }
        is_open
    }
}

fn new_game() -> Progression {
    Progression { auto_play: Some(false), ..Progression::default() }
}

pub(super) fn system_path(path: &GString) -> PathBuf {
    ProjectSettings::singleton().globalize_path(path).to_string().into()
}
