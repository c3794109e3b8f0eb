//! The files beside a save: its rotating backups, and its permanent copies.
//!
//! Each is named `save.json.reason-suffix`.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::disk::RealDisk;
use super::files::{self, folder_of, name_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Backup,
    BeforeImport,
    BeforeReset,
    /// Where a running game saves during a conflict.
    Unsettled,
    /// The side of a conflict that was not chosen.
    Conflict,
    /// This computer's last save, if at launch the file holds one that does not descend from it.
    Replaced,
    Damaged,
}

impl Reason {
    const ALL: [Self; 7] = [
        Self::Backup,
        Self::BeforeImport,
        Self::BeforeReset,
        Self::Unsettled,
        Self::Conflict,
        Self::Replaced,
        Self::Damaged,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Backup => "backup",
            Self::BeforeImport => "before-import",
            Self::BeforeReset => "before-reset",
            Self::Unsettled => "unsettled",
            Self::Conflict => "conflict",
            Self::Replaced => "replaced",
            Self::Damaged => "damaged",
        }
    }

    /// `None` unless `file` is named as a copy of `save`.
    pub(super) fn of(file: &Path, save: &Path) -> Option<Self> {
        let (label, _) = file.extension()?.to_str()?.rsplit_once('-')?;
        let is_of_save = file.file_stem() == save.file_name();
        Self::ALL.into_iter().find(|reason| is_of_save && reason.name() == label)
    }

    /// `save.json.reason-1`, or the next number that is free.
    pub(super) fn unused_name(self, save: &Path) -> PathBuf {
        let name = |number| save.with_added_extension(format!("{}-{number}", self.name()));
        (1..).map(name).find(|name| !name.exists()).expect("the numbers do not run out")
    }
}

/// Enough for a player to recognize a save.
#[derive(Debug, Clone, PartialEq)]
pub struct Summary {
    pub path: PathBuf,
    /// The Unix time at which it was written.
    pub time: i64,
    pub balance: i64,
}

impl Summary {
    /// `None` unless it is a save that can be loaded.
    pub fn read(path: &Path) -> Option<Self> {
        let progression = files::load(&RealDisk, path).ok()??.progression;
        let (time, balance) = (progression.last_quit_at, progression.soul_balance);
        Some(Self { path: path.to_owned(), time, balance })
    }
}

/// The copies that can be loaded, newest first.
pub fn list_copies(save: &Path) -> Vec<(Reason, Summary)> {
    // A damaged file is set aside next to the symlink's target, which may be in another folder.
    let target = files::resolve(save).ok().filter(|target| target != save);
    let damaged = target.iter().flat_map(|target| find(target));
    let all = find(save).chain(damaged.filter(|&(reason, _)| reason == Reason::Damaged));
    let mut copies: Vec<_> =
        all.filter_map(|(reason, path)| Some((reason, Summary::read(&path)?))).collect();
    copies.sort_by_key(|(_, copy)| (Reverse(copy.time), name_of(&copy.path)));
    copies
}

pub(super) fn find(save: &Path) -> impl Iterator<Item = (Reason, PathBuf)> {
    let files = fs::read_dir(folder_of(save)).into_iter().flatten().flatten();
    files.filter_map(move |file| Some((Reason::of(&file.path(), save)?, file.path())))
}
