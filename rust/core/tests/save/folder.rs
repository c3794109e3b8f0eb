use std::fs;
use std::path::PathBuf;

use idle_court_core::economy::Progression;
use idle_court_core::save::{Opened, RealDisk, Reason, Store, format, list_copies};
use tempfile::TempDir;

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// After a game that saved each of these balances in turn.
    pub fn with_saves(balances: &[i64]) -> Self {
        let folder = Self::new();
        let mut store = folder.open().store.unwrap();
        for &balance in balances {
            store.write(&with_balance(balance)).unwrap();
        }
        folder
    }

    pub fn path(&self, suffix: &str) -> PathBuf {
        self.0.path().join(format!("save.json{suffix}"))
    }

    pub fn open(&self) -> Opened {
        Store::open(Box::new(RealDisk), self.path(""), 0.0)
    }

    /// The reason and the balance of each copy that is no backup, newest first.
    pub fn kept(&self) -> Vec<(&'static str, i64)> {
        let copies = list_copies(&self.path("")).into_iter();
        let kept = copies.filter(|&(reason, _)| reason != Reason::Backup);
        kept.map(|(reason, copy)| (reason.name(), copy.balance)).collect()
    }

    pub fn read(&self, suffix: &str) -> Progression {
        format::decode(&fs::read(self.path(suffix)).unwrap()).unwrap()
    }
}

pub fn with_balance(soul_balance: i64) -> Progression {
    Progression { soul_balance, ..Progression::default() }
}
