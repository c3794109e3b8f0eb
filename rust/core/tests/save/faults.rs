//! Fails each file operation in turn.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};

use idle_court_core::save::{Disk, RealDisk, Store, Writer};

use crate::folder::{Folder, with_balance};

#[derive(Clone, Default)]
struct FlakyDisk {
    fails_at: Option<usize>,
    operations: Arc<Mutex<Vec<&'static str>>>,
}

impl FlakyDisk {
    fn pass(&self, operation: &'static str) -> io::Result<()> {
        let mut operations = self.operations.lock().unwrap();
        operations.push(operation);
        let fails = self.fails_at == Some(operations.len() - 1);
        if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn count(&self) -> usize {
        self.operations.lock().unwrap().len()
    }
}

impl Disk for FlakyDisk {
    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.pass("create_folder").and_then(|()| RealDisk.create_folder(path))
    }

    fn lock(&self, path: &Path) -> io::Result<Option<File>> {
        self.pass("lock").and_then(|()| RealDisk.lock(path))
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        self.pass("read").and_then(|()| RealDisk.read(path, most_bytes))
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
    let opened = Store::open(Box::new(disk.clone()), folder.path(""));
    let (failed_opening, mut least) = (disk.count() > fails_at, 2);
    let mut was_reached = failed_opening;
    if let Some(mut store) = opened.store {
        assert_eq!(opened.progression, Some(with_balance(2)));
        let outcome = store.write(&with_balance(3));
        was_reached = disk.count() > fails_at;
        assert_eq!(outcome.is_err(), was_reached && !failed_opening, "a failure went untold");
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
fn a_save_is_synced_before_it_is_renamed_into_place() {
    let (folder, disk) = (Folder::new(), FlakyDisk::default());
    let mut store = Store::open(Box::new(disk.clone()), folder.path("")).store.unwrap();
    let start = disk.count() + 1;
    store.write(&with_balance(1)).unwrap();
    assert_eq!(
        disk.operations.lock().unwrap()[start..][..4],
        ["write", "sync", "rename", "sync_folder"]
    );
}

#[test]
fn a_stuck_disk_does_not_hold_up_the_caller_and_the_newest_save_wins() {
    let (folder, disk) = (Folder::new(), FlakyDisk::default());
    let mut writer =
        Writer::new(Store::open(Box::new(disk.clone()), folder.path("")).store.unwrap());
    let stuck = disk.operations.lock().unwrap();
    for balance in 1..=50 {
        writer.start(with_balance(balance));
        assert!(writer.poll().is_none());
    }
    drop(stuck);
    assert!(writer.finish().unwrap().is_ok());
    assert_eq!(folder.read(""), with_balance(50));
}
