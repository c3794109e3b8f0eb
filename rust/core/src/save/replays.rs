//! The replays beside a save. Each is a file of its own, so losing one loses nothing else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{Disk, RealDisk};
use super::files;
use super::problem::{Problem, ReplayFileError};
use crate::economy::{AwayReport, MAX_AWAY_REPORTS, Progression};
use crate::replay::{MAX_FILE_BYTES, Mode, Recorder, Replay};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Best(Mode),
    /// Kept absences rotate through these slots.
    Away(usize),
}

impl Slot {
    pub fn of(report: &AwayReport) -> Self {
        Self::Away(report.absence.number as usize % MAX_AWAY_REPORTS)
    }

    fn all() -> impl Iterator<Item = Self> {
        Mode::BOTH.map(Self::Best).into_iter().chain((0..MAX_AWAY_REPORTS).map(Self::Away))
    }

    fn path(self, save: &Path) -> PathBuf {
        save.with_added_extension(match self {
            Self::Best(Mode::ByHand) => "replay-hand".into(),
            Self::Best(Mode::AutoPlay) => "replay-auto".into(),
            Self::Away(turn) => format!("replay-away-{turn}"),
        })
    }
}

pub(super) type Unwritten = BTreeMap<Slot, Arc<Replay>>;

/// A file is read when it is first asked for. A damaged one is reported once, and moved aside.
pub struct Replays {
    save: PathBuf,
    is_writable: bool,
    known: BTreeMap<Slot, Option<Arc<Replay>>>,
    pub(super) unwritten: Unwritten,
}

impl Replays {
    pub(super) fn beside(save: PathBuf, is_writable: bool) -> Self {
        Self { save, is_writable, known: BTreeMap::new(), unwritten: Unwritten::new() }
    }

    /// It reaches the disk with the next write of the save.
    pub fn keep(&mut self, slot: Slot, replay: Replay) {
        let replay = Arc::new(replay);
        self.known.insert(slot, Some(replay.clone()));
        self.unwritten.insert(slot, replay);
    }

    /// Ignores a replay that is longer than the saved record, as it comes from another save.
    pub fn best(
        &mut self,
        mode: Mode,
        progression: &Progression,
    ) -> Result<Option<Arc<Replay>>, Problem> {
        let record = match mode {
            Mode::ByHand => progression.best_manual_volley,
            Mode::AutoPlay => progression.best_auto_volley,
        };
        Ok(self.read(Slot::Best(mode))?.filter(|replay| replay.volleys <= record))
    }

    pub fn of_absence(&mut self, report: &AwayReport) -> Result<Option<Arc<Replay>>, Problem> {
        let climb = (report.rallies.longest, report.longest_at);
        Ok(self.read(Slot::of(report))?.filter(|replay| (replay.volleys, replay.ended_at) == climb))
    }

    /// Returns a recorder that must beat the kept replays, and any problems in reading them.
    pub fn recorder(&mut self, progression: &Progression) -> (Recorder, Vec<Problem>) {
        let mut problems = Vec::new();
        let bests = Mode::BOTH.map(|mode| {
            let kept = self.best(mode, progression).map_err(|problem| problems.push(problem));
            kept.ok().flatten().map_or(0, |replay| replay.volleys)
        });
        (Recorder::new(bests), problems)
    }

    /// After an import or a reset, moves the current replays beside the archived save `old`. Then
    /// copies in the replays beside `new`, if given.
    pub(super) fn swap(&mut self, old: &Path, new: Option<&Path>) {
        for slot in Slot::all() {
            // Most often there is no such file.
            _ = files::rename(&RealDisk, &slot.path(&self.save), &slot.path(old));
        }
        new.inspect(|new| copy_all(new, &self.save));
        self.known.clear();
        self.unwritten.clear();
    }

    fn read(&mut self, slot: Slot) -> Result<Option<Arc<Replay>>, Problem> {
        if let Some(known) = self.known.get(&slot) {
            return Ok(known.clone());
        }
        let (path, known) = (slot.path(&self.save), self.known.entry(slot).or_default());
        *known = load(&path).map_err(|cause| {
            // If the rename fails, the next launch just reports the problem again.
            if self.is_writable && matches!(cause, ReplayFileError::Format(_)) {
                _ = files::rename(&RealDisk, &path, &path.with_added_extension("damaged"));
            }
            Problem::BadReplay { file: files::name_of(&path), cause }
        })?;
        Ok(known.clone())
    }
}

/// Copies the replays of one save to another. No progress depends on them, so errors are ignored.
pub(super) fn copy_all(from: &Path, to: &Path) {
    for slot in Slot::all() {
        if let Ok(Some(bytes)) = files::read(&RealDisk, &slot.path(from), MAX_FILE_BYTES) {
            _ = files::replace(&RealDisk, &slot.path(to), &bytes);
        }
    }
}

fn load(path: &Path) -> Result<Option<Arc<Replay>>, ReplayFileError> {
    let bytes = files::read(&RealDisk, path, MAX_FILE_BYTES)?;
    Ok(bytes.as_deref().map(Replay::decode).transpose()?.map(Arc::new))
}

pub(super) fn write(
    disk: &dyn Disk,
    save: &Path,
    slot: Slot,
    replay: &Replay,
) -> Result<(), ReplayFileError> {
    Ok(files::replace(disk, &slot.path(save), &replay.encode()?)?)
}
