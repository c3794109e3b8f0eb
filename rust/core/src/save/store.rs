//! One save file: who may write it, what to load when it is bad, and how it is replaced.
//!
//! It never replaces bytes that it did not read or write. If something else has changed the file,
//! that is a conflict, and writes go to a `Reason::Unsettled` copy beside it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use twox_hash::XxHash64;

use super::backups::{Backup, Backups};
use super::copies::{self, Reason};
use super::disk::Disk;
use super::files::{self, folder_of, name_of};
use super::format::{FormatError, MAX_FILE_BYTES};
use super::problem::{FileError, Problem};
use super::replays::{self, Unwritten};
use super::save_file::{self, SaveFile};
use crate::economy::Progression;

/// Exclusive write access to a save.
pub struct Store {
    disk: Box<dyn Disk>,
    path: PathBuf,
    lock: Option<File>,
    backups: Backups,
    /// What the file held when it was last read or written. `None` if there was no file.
    seen: Option<Vec<u8>>,
    /// What this game last loaded or saved.
    last: SaveFile,
    /// This launch's id, used in the history and in the name of its unsettled copy.
    launch: u32,
    /// Shared, so that it can be read during a slow write.
    pub(super) has_conflict: Arc<AtomicBool>,
    /// Where the damaged file at `path` must go before anything replaces it.
    set_aside_as: Option<PathBuf>,
    /// Copies to rename before a write can overwrite them, each with its new name.
    to_keep: Vec<(PathBuf, PathBuf)>,
}

pub struct Opened {
    /// `None` for a new game.
    pub progression: Option<Progression>,
    /// `None` when the file must not be written.
    pub store: Option<Store>,
    pub problem: Option<Problem>,
}

impl Store {
    /// `now` only makes this launch's id differ from another's.
    pub fn open(disk: Box<dyn Disk>, path: PathBuf, now: f64) -> Opened {
        // A folder that cannot be locked yet can still be read; each write tries again.
        let lock = lock(&*disk, &path);
        let bytes = files::read(&*disk, &path, MAX_FILE_BYTES);
        let (seen, loaded) = match bytes {
            Ok(Some(bytes)) => {
                let loaded = SaveFile::decode(&bytes).map(Some).map_err(FileError::from);
                (Some(bytes), loaded)
            }
            Ok(None) => (None, Ok(None)),
            Err(error) => (None, Err(error.into())),
        };
        let read_only = |file: Option<SaveFile>, problem| Opened {
            progression: file.map(|file| file.progression),
            store: None,
            problem: Some(problem),
        };
        if matches!(lock, Ok(None)) {
            return read_only(loaded.ok().flatten(), Problem::AlreadyRunning);
        }
        let (backups, newest) = Backups::find(&*disk, &path);
        let file_of = |backup: Option<Backup>| backup?.file.ok();
        let mut store = Store {
            launch: XxHash64::oneshot(now.to_bits(), path.as_os_str().as_encoded_bytes()) as u32,
            lock: lock.ok().flatten(),
            last: SaveFile::default(),
            has_conflict: Arc::default(),
            set_aside_as: None,
            to_keep: Vec::new(),
            disk,
            path,
            backups,
            seen,
        };
        let (file, last_written, problem) = match (loaded, newest) {
            (Ok(Some(file)), newest) => (Some(file), newest, None),
            (Err(FileError::Format(FormatError::Newer(_))), _) => {
                return read_only(None, Problem::Newer);
            }
            // JSON that is not an object counts as damage only if a backup shows that the file was ours.
            (Err(FileError::Format(FormatError::NotASave)), newest)
            | (Err(FileError::Format(FormatError::NotAnObject)), newest @ None) => {
                return read_only(file_of(newest), Problem::Foreign { file: name_of(&store.path) });
            }
            (Err(FileError::Io(error)), newest) => {
                return read_only(file_of(newest), Problem::Unreadable(error));
            }
            (_, Some(Backup { file: Err(problem), .. })) => return read_only(None, problem),
            (Ok(None), None) => (None, None, None),
            (Ok(None), newest) => (file_of(newest), None, Some(Problem::Missing)),
            (Err(FileError::Format(cause)), newest) => {
                let kept_as = store.set_damaged_file_aside();
                let problem = match newest {
                    Some(_) => Problem::Restored { cause, kept_as },
                    None => Problem::Lost { cause, kept_as },
                };
                (file_of(newest), None, Some(problem))
            }
        };
        let progression = file.as_ref().map(|file| file.progression.clone());
        store.last = file.unwrap_or_default();
        let kept = store.keep_games_left_behind(last_written);
        Opened { progression, store: Some(store), problem: problem.or(kept) }
    }

    /// In a conflict this writes the unsettled copy, which is no error.
    pub fn write(&mut self, progression: &Progression) -> Result<(), Problem> {
        let bytes = self.write_main(progression).map_err(Problem::NotSaved)?;
        self.backups
            .add(&*self.disk, &bytes, progression.last_quit_at)
            .map_err(Problem::NotBackedUp)
    }

    /// Reads the file, and returns whether something else has changed it.
    pub fn check(&self) -> io::Result<bool> {
        let has_changed = match files::read(&*self.disk, &self.path, MAX_FILE_BYTES)? {
            // With no file there is nothing to lose.
            None => false,
            Some(bytes) => !self.seen.as_ref().is_some_and(|seen| save_file::is_same(seen, &bytes)),
        };
        // A check can start a conflict but never end one.
        self.has_conflict.fetch_or(has_changed, Relaxed);
        Ok(has_changed)
    }

    /// Keeps a copy of whatever the file now holds, so that the next write may replace it.
    pub(super) fn take_file(&mut self) -> io::Result<()> {
        let bytes = files::read(&*self.disk, &self.path, MAX_FILE_BYTES)?;
        if let Some(bytes) = &bytes {
            // The read was truncated, so a copy would be incomplete.
            if bytes.len() > MAX_FILE_BYTES {
                return Err(ErrorKind::FileTooLarge.into());
            }
            files::replace(&*self.disk, &Reason::Conflict.unused_name(&self.path), bytes)?;
        }
        (self.seen, self.set_aside_as) = (bytes, None);
        Ok(())
    }

    /// Archives `mine`, then adopts and returns the progress that the file now holds.
    pub(super) fn follow_file(&mut self, mine: &Progression) -> Result<Progression, Problem> {
        let unreadable = |cause: FileError| Problem::OtherUnreadable(cause);
        let bytes = files::read(&*self.disk, &self.path, MAX_FILE_BYTES)
            .and_then(|bytes| bytes.ok_or(ErrorKind::NotFound.into()))
            .map_err(|error| unreadable(error.into()))?;
        let theirs = SaveFile::decode(&bytes).map_err(|error| unreadable(error.into()))?;
        let copy = self.archive(Reason::Conflict, mine)?;
        replays::copy_all(&self.path, &copy);
        _ = fs::remove_file(self.unsettled_path());
        // Take a new id. Their history may have this launch's early writes, and must not claim later ones.
        self.launch = XxHash64::oneshot(self.launch.into(), &bytes) as u32;
        (self.seen, self.set_aside_as, self.last) = (Some(bytes), None, theirs);
        self.has_conflict.store(false, Relaxed);
        Ok(self.last.progression.clone())
    }

    /// Writes a copy beside the save that no rotation ever replaces.
    pub(super) fn archive(
        &self,
        reason: Reason,
        progression: &Progression,
    ) -> Result<PathBuf, Problem> {
        let copy = reason.unused_name(&self.path);
        self.write_copy(&copy, progression).map_err(Problem::NotArchived).map(|()| copy)
    }

    pub(super) fn write_copy(
        &self,
        path: &Path,
        progression: &Progression,
    ) -> Result<(), FileError> {
        Ok(files::replace(&*self.disk, path, &self.next_file(progression).encode()?)?)
    }

    /// Writes the replays before the save. After a crash between the two, the absence is simulated again
    /// rather than counted with no replay. Each replay that is written is removed from `replays`.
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
        // The save succeeded, so a failed replay is a problem with its own file. Report it once and drop it.
        replays.clear();
        failure
    }

    fn write_main(&mut self, progression: &Progression) -> Result<Vec<u8>, FileError> {
        let file = self.next_file(progression);
        let bytes = file.encode()?;
        self.claim()?;
        // In a conflict, do not even write a temporary file beside the other game's save.
        let is_taken = self.has_conflict.load(Relaxed) && self.check()?;
        if is_taken || !self.replace_if_unchanged(&bytes)? {
            files::replace(&*self.disk, &self.unsettled_path(), &bytes)?;
        } else if self.has_conflict.swap(false, Relaxed) {
            _ = fs::remove_file(self.unsettled_path());
        }
        self.last = file;
        Ok(bytes)
    }

    /// Checks after the slow write, to leave a sync client the least time to change the file unnoticed.
    fn replace_if_unchanged(&mut self, bytes: &[u8]) -> io::Result<bool> {
        let draft = files::Draft::write(&*self.disk, &self.path, bytes)?;
        if self.check()? {
            return Ok(false);
        }
        if let Some(aside) = &self.set_aside_as {
            files::rename_if_present(&*self.disk, &draft.target, aside)?;
            self.set_aside_as = None;
        }
        draft.put_in_place(&*self.disk)?;
        self.seen = Some(bytes.to_vec());
        Ok(true)
    }

    fn next_file(&self, progression: &Progression) -> SaveFile {
        let mut history = self.last.history.clone();
        if history.is_empty() || !progression.is_same_progress(&self.last.progression) {
            history.add_write(self.launch);
        }
        SaveFile { progression: progression.clone(), history }
    }

    fn unsettled_path(&self) -> PathBuf {
        self.path.with_added_extension(format!("{}-{:08x}", Reason::Unsettled.name(), self.launch))
    }

    /// Creates the folder, takes the lock and renames the `to_keep` copies, as needed.
    fn claim(&mut self) -> Result<(), FileError> {
        // Check for a broken symlink first, as its error is clearer than `create_folder`'s.
        files::resolve(&self.path)?;
        self.disk.create_folder(folder_of(&self.path))?;
        if self.lock.is_none() {
            let held_elsewhere = || io::Error::other("another copy of the game is using the save");
            self.lock = Some(lock(&*self.disk, &self.path)?.ok_or_else(held_elsewhere)?);
        }
        while let Some((copy, kept)) = self.to_keep.last() {
            replays::copy_all(&self.path, kept);
            files::rename_if_present(&*self.disk, copy, kept)?;
            self.to_keep.pop();
        }
        Ok(())
    }

    /// Adds to `to_keep` each save from this computer that the loaded one does not continue.
    fn keep_games_left_behind(&mut self, mut last_written: Option<Backup>) -> Option<Problem> {
        for (_, copy) in copies::find(&self.path).filter(|&(reason, _)| reason == Reason::Unsettled)
        {
            let file = files::load(&*self.disk, &copy).ok().flatten();
            last_written
                .take_if(|backup| file.is_some() && backup.file.as_ref().ok() == file.as_ref());
            let label = copy.extension().unwrap_or_default().to_string_lossy();
            let label = label.replace(Reason::Unsettled.name(), Reason::Conflict.name());
            self.to_keep.push((copy.clone(), copy.with_extension(label)));
        }
        let is_continued = |file: &SaveFile| self.last.continues(file);
        if let Some(backup) =
            last_written.filter(|backup| !backup.file.as_ref().is_ok_and(is_continued))
        {
            self.to_keep.push((backup.path, Reason::Replaced.unused_name(&self.path)));
        }
        self.to_keep.last().map(|(_, kept)| Problem::LeftBehind { kept_as: name_of(kept) })
    }

    /// Picks the damaged file's new name, and returns it for display.
    fn set_damaged_file_aside(&mut self) -> String {
        let real_path = files::resolve(&self.path).unwrap_or_else(|_| self.path.clone());
        let aside = self.set_aside_as.insert(Reason::Damaged.unused_name(&real_path));
        aside.strip_prefix(folder_of(&self.path)).unwrap_or(aside).display().to_string()
    }
}

fn lock(disk: &dyn Disk, save: &Path) -> io::Result<Option<File>> {
    files::lock(disk, &save.with_added_extension("lock"))
}
