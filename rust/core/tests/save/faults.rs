//! Fails each file operation in turn.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::{Arc, Mutex};

use idle_court_core::save::{Disk, RealDisk, Store, Writer, settings};

use crate::folder::{Folder, with_balance};

#[derive(Clone, Default)]
struct FlakyDisk {
    fails_at: Option<usize>,
    /// An operation that fails this way, this many times.
    refuses: Option<(&'static str, ErrorKind, usize)>,
    operations: Arc<Mutex<Vec<&'static str>>>,
}

impl FlakyDisk {
    fn pass(&self, operation: &'static str) -> io::Result<()> {
        let mut operations = self.operations.lock().unwrap();
        operations.push(operation);
        if let Some((refused, kind, times)) = self.refuses
            && refused == operation
            && operations.iter().filter(|&&done| done == refused).count() <= times
        {
            return Err(kind.into());
        }
        let fails = self.fails_at == Some(operations.len() - 1);
        if fails { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn count(&self) -> usize {
        self.operations.lock().unwrap().len()
    }
}

impl Disk for FlakyDisk {
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.pass("create_folder").and_then(|()| RealDisk.create_folder(path))
    }

    fn open_lock(&self, path: &Path) -> io::Result<File> {
        self.pass("open_lock").and_then(|()| RealDisk.open_lock(path))
    }

    fn try_lock(&self, file: &File) -> Result<(), TryLockError> {
        self.pass("try_lock").map_err(TryLockError::Error).and_then(|()| RealDisk.try_lock(file))
    }

    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        self.pass("read").and_then(|()| RealDisk.read(path, max_bytes))
    }

    /// A full disk takes part of a file before it fails.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        RealDisk.write(path, &bytes[..bytes.len() / 2])?;
        self.pass("write").and_then(|()| RealDisk.write(path, bytes))
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.pass("sync").and_then(|()| RealDisk.sync(path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.pass("rename").and_then(|()| RealDisk.rename(from, to))
    }

    fn sync_folder(&self, path: &Path) -> io::Result<()> {
        self.pass("sync_folder").and_then(|()| RealDisk.sync_folder(path))
    }
}

/// Opens a save of 2 and writes 3, with one failure. Returns whether the run got as far as it.
fn survives(fails_at: usize, is_damaged: bool, tries_again: bool) -> bool {
    let folder = Folder::with_saves(&[1, 2]);
    if is_damaged {
        fs::write(folder.path(""), "damage").unwrap();
    }
    let disk = FlakyDisk { fails_at: Some(fails_at), ..FlakyDisk::default() };
    let opened = Store::open(Box::new(disk.clone()), folder.path(""), 0.0);
    let (failed_opening, mut least) = (disk.count() > fails_at, 2);
    let mut was_reached = failed_opening;
    if let Some(mut store) = opened.store {
        assert_eq!(opened.progression, Some(with_balance(2)));
        let outcome = store.write(&with_balance(3));
        was_reached = disk.count() > fails_at;
        let is_harmless = disk.operations.lock().unwrap().get(fails_at) == Some(&"sync_folder");
        let matters = was_reached && !failed_opening && !is_harmless;
        assert_eq!(outcome.is_err(), matters, "a failure went untold");
        if outcome.is_ok() || (tries_again && store.write(&with_balance(3)).is_ok()) {
            least = 3;
        }
        assert!(least == 3 || !tries_again, "the next write failed too");
    } else {
        assert!(opened.problem.is_some());
    }
    assert!(folder.open().progression.unwrap().soul_balance >= least);
    let holds_damage = |suffix| fs::read(folder.path(suffix)).is_ok_and(|bytes| bytes == b"damage");
    assert_eq!(holds_damage("") || holds_damage(".damaged-1"), is_damaged);
    was_reached
}

#[test]
fn a_failure_at_any_operation_loses_nothing_and_the_next_write_works() {
    for (is_damaged, tries_again) in [(false, false), (false, true), (true, false), (true, true)] {
        let operations = (0..).take_while(|&at| survives(at, is_damaged, tries_again)).count();
        assert!(operations >= 16, "only {operations} operations were failed");
    }
}

#[test]
fn a_save_is_synced_and_the_file_is_checked_just_before_the_rename() {
    let (folder, disk) = (Folder::new(), FlakyDisk::default());
    let mut store = Store::open(Box::new(disk.clone()), folder.path(""), 0.0).store.unwrap();
    let start = disk.count() + 1;
    store.write(&with_balance(1)).unwrap();
    assert_eq!(
        disk.operations.lock().unwrap()[start..][..5],
        ["write", "sync", "read", "rename", "sync_folder"]
    );
}

#[test]
fn a_stuck_disk_does_not_hold_up_the_caller_and_the_newest_save_wins() {
    let (folder, disk) = (Folder::new(), FlakyDisk::default());
    let mut writer =
        Writer::new(Store::open(Box::new(disk.clone()), folder.path(""), 0.0).store.unwrap());
    let stuck = disk.operations.lock().unwrap();
    for balance in 1..=50 {
        writer.start(with_balance(balance));
        assert!(writer.poll().is_none());
    }
    drop(stuck);
    assert!(writer.finish().unwrap().is_ok());
    assert_eq!(folder.read(""), with_balance(50));
}

#[test]
fn a_share_with_no_sync_or_locks_and_a_file_held_for_a_moment_still_save() {
    let always = ["sync", "sync_folder", "try_lock"].into_iter().flat_map(|operation| {
        [ErrorKind::Unsupported, ErrorKind::InvalidInput].map(|kind| (operation, kind, usize::MAX))
    });
    let briefly = ["open_lock", "read", "write", "sync", "rename"]
        .map(|operation| (operation, ErrorKind::ResourceBusy, 3));
    for refusal in always.chain(briefly) {
        let folder = Folder::with_saves(&[1]);
        let disk = FlakyDisk { refuses: Some(refusal), ..FlakyDisk::default() };
        let opened = Store::open(Box::new(disk), folder.path(""), 0.0);
        assert_eq!(opened.progression, Some(with_balance(1)), "{refusal:?}");
        opened.store.unwrap().write(&with_balance(2)).unwrap();
        assert_eq!([folder.read(""), folder.read(".backup-latest")], [2, 2].map(with_balance));
    }
}

#[test]
fn a_file_that_stays_held_is_reported_and_left_as_it_was() {
    let folder = Folder::with_saves(&[1]);
    let refuses = Some(("rename", ErrorKind::ResourceBusy, usize::MAX));
    let opened =
        Store::open(Box::new(FlakyDisk { refuses, ..FlakyDisk::default() }), folder.path(""), 0.0);
    assert!(opened.store.unwrap().write(&with_balance(2)).is_err());
    assert_eq!(folder.read(""), with_balance(1));
}

#[test]
fn a_disk_that_fills_leaves_the_old_settings_and_no_draft() {
    let volume = |level: f64| serde_json::Map::from_iter([("volume".into(), level.into())]);
    for operation in ["write", "sync"] {
        let folder = Folder::new();
        settings::write(&RealDisk, &folder.path(""), volume(0.2)).unwrap();
        let refuses = Some((operation, ErrorKind::StorageFull, 1));
        let disk = FlakyDisk { refuses, ..FlakyDisk::default() };
        assert!(settings::write(&disk, &folder.path(""), volume(0.9)).is_err());
        assert_eq!(settings::read(&RealDisk, &folder.path("")).unwrap().values, volume(0.2));
        assert!(!folder.path(".tmp").exists());
    }
}
