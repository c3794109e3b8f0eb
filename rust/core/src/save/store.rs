//! One save file: who may write it, what to load when it is bad, and how it is replaced.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::backups::Backups;
use super::disk::{Disk, RealDisk};
use super::files::{self, folder_of, load, unused_name};
use super::format::{self, FormatError, MAX_FILE_BYTES};
use super::problem::{FileError, Problem};
use super::replays::{self, Unwritten};
use crate::economy::Progression;

/// The right to write a save.
pub struct Store {
    disk: Box<dyn Disk>,
    path: PathBuf,
    lock: Option<File>,
    backups: Backups,
    /// Where the damaged file at `path` must go before anything replaces it.
    set_aside_as: Option<PathBuf>,
}

pub struct Opened {
    /// `None` for a new game.
    pub progression: Option<Progression>,
    /// `None` when the file must not be written.
    pub store: Option<Store>,
    pub problem: Option<Problem>,
}

impl Store {
    pub fn open(disk: Box<dyn Disk>, path: PathBuf) -> Opened {
        // A folder that cannot be locked yet can still be read; each write tries again.
        let lock = lock(&*disk, &path);
        let is_second_copy = matches!(lock, Ok(None));
        let loaded = load(&*disk, &path);
        let read_only =
            |progression, problem| Opened { progression, store: None, problem: Some(problem) };
        if is_second_copy {
            return read_only(loaded.ok().flatten(), Problem::AlreadyRunning);
        }
        let (backups, newest_backup) = Backups::find(&*disk, &path);
        let mut store =
            Store { disk, path, lock: lock.ok().flatten(), backups, set_aside_as: None };
        let (progression, problem) = match (loaded, newest_backup) {
            (Ok(Some(progression)), _) => (Some(progression), None),
            (Err(FileError::Format(FormatError::Newer(_))), _) => {
                return read_only(None, Problem::Newer);
            }
            (Err(FileError::Io(error)), backup) => {
                return read_only(backup.ok().flatten(), Problem::Unreadable(error));
            }
            (_, Err(problem)) => return read_only(None, problem),
            (Ok(None), Ok(None)) => (None, None),
            (Ok(None), Ok(backup)) => (backup, Some(Problem::Missing)),
            (Err(FileError::Format(cause)), Ok(backup)) => {
                let kept_as = store.set_damaged_file_aside();
                match backup {
                    Some(_) => (backup, Some(Problem::Restored { cause, kept_as })),
                    None => (None, Some(Problem::Lost { cause, kept_as })),
                }
            }
        };
        Opened { progression, store: Some(store), problem }
    }

    pub fn write(&mut self, progression: &Progression) -> Result<(), Problem> {
        let bytes = self.write_main(progression).map_err(Problem::NotSaved)?;
        self.backups
            .add(&*self.disk, &bytes, progression.last_quit_at)
            .map_err(Problem::NotBackedUp)
    }

    /// The replays go first. A kill between the two then leaves an absence to be played again,
    /// and never one that is counted and has no replay. Those that are written leave the list.
    pub(super) fn write_with(
        &mut self,
        progression: &Progression,
        replays: &mut Unwritten,
    ) -> Result<(), Problem> {
        if !replays.is_empty() {
            self.claim().map_err(Problem::NotSaved)?;
        }
        let mut failure = Ok(());
        replays.retain(|&slot, replay| {
            let written = replays::write(&*self.disk, &self.path, slot, replay);
            written.map_err(|cause| failure = Err(Problem::ReplayNotSaved(cause))).is_err()
        });
        self.write(progression)?;
        // With the disk working, it is the replay's own file that fails, and once is enough to say so.
        replays.clear();
        failure
    }

    fn write_main(&mut self, progression: &Progression) -> Result<Vec<u8>, FileError> {
        let bytes = format::encode(progression)?;
        self.claim()?;
        files::replace_keeping(&*self.disk, &self.path, &bytes, &mut self.set_aside_as)?;
        Ok(bytes)
    }

    /// Makes sure of the folder and the lock.
    fn claim(&mut self) -> Result<(), FileError> {
        // A link's missing target explains more than the folder that then cannot be made.
        files::resolve(&self.path)?;
        self.disk.create_folder(folder_of(&self.path))?;
        if self.lock.is_none() {
            let held_elsewhere = || io::Error::other("another copy of the game is using the save");
            self.lock = Some(lock(&*self.disk, &self.path)?.ok_or_else(held_elsewhere)?);
        }
        Ok(())
    }

    /// Picks the damaged file's new name, and returns it as the player should be told it.
    fn set_damaged_file_aside(&mut self) -> String {
        let real_path = files::resolve(&self.path).unwrap_or_else(|_| self.path.clone());
        let aside = self.set_aside_as.insert(unused_name(&real_path, "damaged"));
        aside.strip_prefix(folder_of(&self.path)).unwrap_or(aside).display().to_string()
    }
}

fn lock(disk: &dyn Disk, save: &Path) -> io::Result<Option<File>> {
    files::lock(disk, &save.with_added_extension("lock"))
}

fn write_copy(path: &Path, progression: &Progression) -> Result<(), FileError> {
    Ok(files::replace(&RealDisk, path, &format::encode(progression)?)?)
}

pub fn export(path: &Path, progression: &Progression) -> Result<(), Problem> {
    write_copy(path, progression).map_err(Problem::NotExported)
}

/// Keeps a copy beside `save`, as `save.json.label-1`, that no rotation ever replaces.
pub(super) fn archive(
    save: &Path,
    label: &str,
    progression: &Progression,
) -> Result<PathBuf, Problem> {
    let copy = unused_name(save, label);
    write_copy(&copy, progression).map_err(Problem::NotArchived).map(|()| copy)
}

/// The time since an export was played in the game it came from, so it is not paid.
pub fn import(path: &Path) -> Result<Progression, Problem> {
    let loaded = files::read(&RealDisk, path, MAX_FILE_BYTES)
        .and_then(|bytes| {
            bytes.ok_or_else(|| io::Error::new(ErrorKind::NotFound, "there is no such file"))
        })
        .map_err(FileError::from)
        .and_then(|bytes| Ok(format::decode_import(&bytes)?));
    loaded
        .map(|progression| Progression { last_quit_at: 0, ..progression })
        .map_err(Problem::NotImported)
}
