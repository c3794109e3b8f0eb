//! Closing a save: on a quit, a change of scene, or a change of `save_path`.

use godot::classes::DisplayServer;
use godot::classes::display_server::WindowMode;
use godot::classes::object::ConnectFlags;
use godot::prelude::*;
use idle_court_core::game::{Event, Storage};

use super::SaveManager;
use super::saving::Wait;
use crate::support::engine::{defer_free_during, scene_tree};
use crate::support::signal::emit;

/// A game that is still running this long after a close request has not quit. It must be longer than
/// the frame that waits for the study, which is the last frame of a real quit.
const QUIT_SECONDS: f64 = 1.0;

impl SaveManager {
    pub(super) fn close(this: &Gd<Self>) {
        Self::begin_closing(this);
        Self::finish_closing(this);
    }

    pub(super) fn on_exit_tree(this: &Gd<Self>) {
        Self::stop_frames(this);
        this.clone().request_ready();
        // A quit can be told from a change of scene only after every node has left the tree.
        if Self::begin_closing(this) {
            let node = this.clone();
            let finish = Callable::from_linked_fn("finish_closing", this, move |_| {
                if is_quitting() {
                    hide_window();
                }
                defer_free_during(&node, || Self::finish_closing(&node));
            });
            this.clone().connect_flags("tree_exited", &finish, ConnectFlags::ONE_SHOT);
        }
    }

    pub(super) fn on_close_request(this: &Gd<Self>) {
        let tree = this.is_inside_tree().then(|| this.get_tree());
        if let Some(mut tree) = tree.filter(|tree| tree.is_auto_accept_quit())
            && Self::start_urgent_study(this)
        {
            // A script can send this notification without quitting, so restore the window after a delay.
            let (mode, server) = (hide_window(), DisplayServer::singleton());
            let show = server.callable("window_set_mode").bind(vslice![mode]);
            tree.create_timer(QUIT_SECONDS).connect("timeout", &show);
            Self::finish_study(this);
        }
        Self::write(this, Wait::Yes);
    }

    /// For mobile, where the OS may kill a background app without warning.
    pub(super) fn save_with_true_rate(this: &Gd<Self>) {
        if Self::start_urgent_study(this) {
            Self::finish_study(this);
        }
        Self::write(this, Wait::Yes);
    }

    /// Ends the rally and saves. Returns whether the save is still open, for a study to finish.
    fn begin_closing(this: &Gd<Self>) -> bool {
        if Self::with_save(this, |save, _| std::mem::replace(&mut save.is_closing, true))
            != Some(false)
        {
            return false;
        }
        Self::settle_time(this);
        this.clone().bind_mut().finish_recording();
        let events = Self::with_save(this, |save, game| {
            game.finish_rally();
            save.session.pay_held_gap(game);
            game.take_events(|event| matches!(event, Event::TimeAway(_)))
        });
        // Emit now, as a host that pays from `time_away` would never be told of these seconds again.
        for event in events.unwrap_or_default() {
            if let Event::TimeAway(reward) = event {
                emit(this, "time_away", vslice![reward.seconds_away]);
            }
        }
        let has_study = Self::start_urgent_study(this);
        Self::write(this, Wait::Yes);
        if !has_study {
            Self::release(this);
        }
        has_study
    }

    fn finish_closing(this: &Gd<Self>) {
        if this.bind().save.as_ref().is_some_and(|save| save.is_closing) {
            Self::finish_study(this);
            Self::write(this, Wait::Yes);
            Self::release(this);
        }
    }

    /// A signal handler may have opened another save during the last write. That one stays open.
    fn release(this: &Gd<Self>) {
        let mut handle = this.clone();
        let mut manager = handle.bind_mut();
        if manager.save.take_if(|save| save.is_closing).is_some() {
            manager.restart_recorder();
            manager.game.write(|game| game.set_storage(Storage::Closed));
        }
    }
}

fn is_quitting() -> bool {
    scene_tree().and_then(|tree| tree.get_root()).is_some_and(|root| !root.is_inside_tree())
}

/// Minimizes, as Godot has no other way to hide its main window. Returns the previous mode.
fn hide_window() -> WindowMode {
    let mut server = DisplayServer::singleton();
    let mode = server.window_get_mode();
    server.window_set_mode(WindowMode::MINIMIZED);
    mode
}
