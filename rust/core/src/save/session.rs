//! A game's save while it is open: loading it, when to write it, and swapping it for another.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Disk, Prepare, Problem, Reason, Replays, Store, Writer};
use crate::economy::{Progression, Reward};
use crate::game::{Game, Gap, Storage};

const AUTOSAVE_SECONDS: f64 = 30.0;

/// Dropping it finishes its writes and releases the save's lock.
pub struct Session {
    pub replays: Replays,
    path: PathBuf,
    /// `None` when the file must not be written.
    writer: Option<Writer>,
    has_conflict: Arc<AtomicBool>,
    /// Time away during which the file changed. The other game has probably been paid for it.
    held_gap: Option<Gap>,
    last_write_at: f64,
    seconds_since_write: f64,
}

/// The result of `Session::open`.
pub struct Launch {
    pub session: Session,
    /// What was found wrong with the file. It stays true for the whole session.
    pub problem: Option<Problem>,
    /// `None` if there was no absence.
    pub reward: Option<Reward>,
    pub first_write: Result<(), Problem>,
}

impl Session {
    /// Loads the save into `game`, and pays for the time away. The reward and the new timestamp are
    /// written before this returns, so a crash cannot pay that absence twice. Times are Unix seconds.
    pub fn open(disk: Box<dyn Disk>, path: PathBuf, game: &mut Game, now: f64) -> Launch {
        let opened = Store::open(disk, path.clone(), now);
        let store = opened.store.as_ref();
        game.set_storage(if store.is_some() { Storage::Writable } else { Storage::ReadOnly });
        let reward = game.resume(opened.progression, now);
        let mut session = Self {
            replays: Replays::beside(path.clone(), store.is_some()),
            has_conflict: store.map(|store| store.has_conflict.clone()).unwrap_or_default(),
            writer: opened.store.map(Writer::new),
            path,
            held_gap: None,
            last_write_at: now,
            seconds_since_write: 0.0,
        };
        let first_write = session.write(game.progression_to_save(now), now);
        Launch { session, problem: opened.problem, reward, first_write }
    }

    /// Whether something else has changed the file. This game then saves to a copy beside it.
    pub fn has_conflict(&self) -> bool {
        self.has_conflict.load(Relaxed)
    }

    /// Pays for any time away that `game` has detected. If the file changed meanwhile, the pay is
    /// held until the conflict is resolved in this game's favour.
    pub fn collect_gap(&mut self, game: &mut Game) {
        if !self.has_conflict() {
            self.pay_held_gap(game);
        }
        let Some(gap) = game.take_gap() else { return };
        let finds_change = |writer: &Writer| writer.store().check().unwrap_or(false);
        if !self.has_conflict() && self.writer.as_ref().is_some_and(finds_change) {
            self.held_gap = Some(gap);
        } else {
            game.pay_gap(gap);
        }
    }

    /// Also called on a quit during a conflict, so that the conflict copy includes this pay.
    pub fn pay_held_gap(&mut self, game: &mut Game) {
        if let Some(gap) = self.held_gap.take() {
            game.pay_gap(gap);
        }
    }

    /// Call it once a frame. It uses both clocks, because `delta` stops in a stall and the wall clock
    /// can be set back.
    pub fn is_autosave_due(&mut self, now: f64, delta: f64) -> bool {
        self.seconds_since_write += delta;
        self.seconds_since_write.max(now - self.last_write_at) >= AUTOSAVE_SECONDS
    }

    /// Returns at once. `poll` or `finish_writes` gives the outcome.
    pub fn start_write(&mut self, progression: Progression, prepare: Option<Prepare>, now: f64) {
        (self.last_write_at, self.seconds_since_write) = (now, 0.0);
        let replays = std::mem::take(&mut self.replays.unwritten);
        if let Some(writer) = &mut self.writer {
            writer.start_with(progression, replays, prepare);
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

    /// A read-only game cannot export, as it may not hold the player's real progress.
    pub fn export(&self, path: &Path, progression: &Progression) -> Result<(), Problem> {
        let store = self.writer.as_ref().ok_or(Problem::ReadOnly)?.store();
        store.write_copy(path, progression).map_err(Problem::NotExported)
    }

    /// Archives `old`, the current progress, and swaps in `new`. `source` is the file that `new` was
    /// imported from, or `None` for a reset. `game` changes only once `new` is on the disk. After an
    /// error, `Problem::is_saved` says whether it did.
    pub fn replace(
        &mut self,
        game: &mut Game,
        old: &Progression,
        new: Progression,
        source: Option<&Path>,
        now: f64,
    ) -> Result<(), Problem> {
        let reason = if source.is_some() { Reason::BeforeImport } else { Reason::BeforeReset };
        let copy = self.writer.as_ref().ok_or(Problem::ReadOnly)?.store().archive(reason, old)?;
        let (last_quit_at, auto_play) = (old.last_quit_at, new.auto_play.or(old.auto_play));
        let outcome = self.write(Progression { last_quit_at, auto_play, ..new.clone() }, now);
        if let Err(Problem::NotSaved(cause)) = outcome {
            return Err(Problem::NotReplaced(cause));
        }
        // A backup has no replay files of its own, so it keeps the current game's.
        let shares_replays = |source: &&Path| {
            matches!(Reason::of(source, &self.path), Some(Reason::Backup | Reason::Unsettled))
        };
        self.replays.swap(&copy, source.filter(shares_replays).map(|_| &*copy).or(source));
        self.held_gap = None;
        game.abandon_rally();
        game.load(new);
        outcome
    }

    /// Resolves a conflict in this game's favour. It archives the file, so the next write can replace it.
    pub fn keep_mine(&mut self, game: &mut Game) -> Result<(), Problem> {
        let writer = self.writer.as_ref().ok_or(Problem::ReadOnly)?;
        writer.store().take_file().map_err(|error| Problem::NotArchived(error.into()))?;
        self.pay_held_gap(game);
        Ok(())
    }

    /// Resolves a conflict in the file's favour. It archives `mine`, and loads the file as a launch
    /// would. The caller must then write the save, as after any pay for time away.
    pub fn take_theirs(
        &mut self,
        game: &mut Game,
        mine: &Progression,
        now: f64,
    ) -> Result<Option<Reward>, Problem> {
        // A queued write could otherwise overwrite the file with this game.
        self.finish_writes();
        let theirs = self.writer.as_ref().ok_or(Problem::ReadOnly)?.store().follow_file(mine)?;
        self.held_gap = None;
        game.abandon_rally();
        Ok(game.resume(Some(theirs), now))
    }

    fn write(&mut self, progression: Progression, now: f64) -> Result<(), Problem> {
        self.start_write(progression, None, now);
        self.finish_writes().unwrap_or(Ok(()))
    }
}
