//! Rotating backups. Each replaces the next older one once it is enough newer than that one.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::files::{load, rename, replace};
use super::format::FormatError;
use super::problem::{FileError, Problem};
use super::save_file::SaveFile;

/// Newest first: the suffix, and the seconds after which that copy is replaced.
const TIERS: [(&str, u64); 4] = [
    ("backup-latest", 0),
    ("backup-minutes", 5 * 60),
    ("backup-hour", 3600),
    ("backup-day", 24 * 3600),
];

pub(super) struct Backups {
    paths: [PathBuf; TIERS.len()],
    /// When each good copy was saved.
    stamps: [Option<i64>; TIERS.len()],
}

pub(super) struct Backup {
    pub path: PathBuf,
    /// An error if it is unreadable or from a newer version.
    pub file: Result<SaveFile, Problem>,
}

impl Backups {
    /// Also returns the newest copy that is not damaged.
    pub fn find(disk: &dyn Disk, save: &Path) -> (Self, Option<Backup>) {
        let paths = TIERS.map(|(suffix, _)| save.with_added_extension(suffix));
        let mut stamps = [None; TIERS.len()];
        let mut newest = None;
        for (path, stamp) in paths.iter().zip(&mut stamps).rev() {
            let file = match load(disk, path) {
                Ok(Some(file)) => Ok(file),
                Err(FileError::Io(error)) => Err(Problem::Unreadable(error)),
                Err(FileError::Format(FormatError::Newer(_))) => Err(Problem::Newer),
                Ok(None) | Err(FileError::Format(_)) => continue,
            };
            *stamp = file.as_ref().ok().map(|file| file.progression.last_quit_at);
            newest = Some(Backup { path: path.clone(), file });
        }
        (Self { paths, stamps }, newest)
    }

    pub fn add(&mut self, disk: &dyn Disk, bytes: &[u8], stamp: i64) -> io::Result<()> {
        self.rotate(disk, 0)?;
        replace(disk, &self.paths[0], bytes)?;
        self.stamps[0] = Some(stamp);
        Ok(())
    }

    fn rotate(&mut self, disk: &dyn Disk, tier: usize) -> io::Result<()> {
        let next = tier + 1;
        let (Some(stamp), Some(&(_, lifetime))) = (self.stamps[tier], TIERS.get(next)) else {
            return Ok(());
        };
        // It may have been renamed to a permanent copy, or deleted.
        if !self.paths[tier].exists() {
            return Ok(());
        }
        // `abs_diff`, so that a clock that was set back does not stop the rotation.
        if self.stamps[next].is_none_or(|older| stamp.abs_diff(older) >= lifetime) {
            self.rotate(disk, next)?;
            self.stamps[tier] = None;
            rename(disk, &self.paths[tier], &self.paths[next])?;
            self.stamps[next] = Some(stamp);
        }
        Ok(())
    }
}
