//! A game's save while it is open: loading it, when to write it, and swapping it for another.

use std::path::PathBuf;

use super::store::archive;
use super::{Disk, Problem, Replays, Store, Writer};
use crate::economy::{Progression, Reward};
use crate::game::{Game, Storage};

const AUTOSAVE_SECONDS: f64 = 30.0;

/// Dropping it finishes its writes and frees the save for another copy of the game.
pub struct Session {
    pub replays: Replays,
    path: PathBuf,
    /// `None` when the file must not be written.
    writer: Option<Writer>,
    last_write_at: f64,
    seconds_since_write: f64,
}

/// What opening a save came to.
pub struct Launch {
    pub session: Session,
    /// What was found wrong with the file. It stays true for the whole session.
    pub problem: Option<Problem>,
    pub reward: Option<Reward>,
    pub first_write: Result<(), Problem>,
}

impl Session {
    /// Loads the save into `game`, and pays for the time away. The reward and the new stamp are on
    /// the disk before this returns, so a kill cannot bring that absence back. Times are Unix seconds.
    pub fn open(disk: Box<dyn Disk>, path: PathBuf, game: &mut Game, now: f64) -> Launch {
        let opened = Store::open(disk, path.clone());
        game.set_storage(if opened.store.is_some() {
            Storage::Writable
        } else {
            Storage::ReadOnly
        });
        game.restart_clock(now);
        if let Some(progression) = opened.progression {
            game.load(progression);
        }
        let reward = game.collect_offline(now);
        let writer = opened.store.map(Writer::new);
        let replays = Replays::beside(path.clone(), writer.is_some());
        let mut session =
            Self { replays, path, writer, last_write_at: now, seconds_since_write: 0.0 };
        session.start_write(game.progression_to_save(now), now);
        let first_write = session.finish_writes().unwrap_or(Ok(()));
        Launch { session, problem: opened.problem, reward, first_write }
    }

    /// Counts a frame. Either clock alone can stand still: the engine's in a stall, and the wall's
    /// when it is set back.
    pub fn is_autosave_due(&mut self, now: f64, delta: f64) -> bool {
        self.seconds_since_write += delta;
        self.seconds_since_write.max(now - self.last_write_at) >= AUTOSAVE_SECONDS
    }

    /// Returns at once. `poll` or `finish_writes` gives the outcome.
    pub fn start_write(&mut self, progression: Progression, now: f64) {
        (self.last_write_at, self.seconds_since_write) = (now, 0.0);
        let replays = std::mem::take(&mut self.replays.unwritten);
        if let Some(writer) = &mut self.writer {
            writer.start_with(progression, replays);
        }
    }

    /// The outcome of a write that has finished since the last call.
    pub fn poll(&mut self) -> Option<Result<(), Problem>> {
        self.writer.as_mut()?.poll()
    }

    /// Waits for the disk, and returns the outcome of the last write, if there was one.
    pub fn finish_writes(&mut self) -> Option<Result<(), Problem>> {
        self.writer.as_mut()?.finish()
    }

    /// Keeps a copy of the game's progress as `save.json.label-1`, and swaps in `progression`.
    /// The game changes only once that is on the disk: `Problem::is_saved` says whether it did.
    pub fn replace(
        &mut self,
        game: &mut Game,
        progression: Progression,
        label: &str,
        now: f64,
    ) -> Result<(), Problem> {
        let writer = self.writer.as_mut().ok_or(Problem::ReadOnly)?;
        let old = game.progression_to_save(now);
        let copy = archive(&self.path, label, &old)?;
        let auto_play = progression.auto_play.or(old.auto_play);
        writer.start(Progression {
            last_quit_at: old.last_quit_at,
            auto_play,
            ..progression.clone()
        });
        let outcome = writer.finish().unwrap_or(Ok(()));
        if let Err(Problem::NotSaved(cause)) = outcome {
            return Err(Problem::NotReplaced(cause));
        }
        self.replays.move_bests_beside(&copy);
        game.abandon_rally();
        game.load(progression);
        outcome
    }
}
