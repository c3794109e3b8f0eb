//! A save that is a link into a synced folder.

use std::fs;
use std::os::unix::fs::symlink;

use idle_court_core::game::Game;
use idle_court_core::save::{RealDisk, Session, Store};

use crate::folder::{Folder, with_balance};

fn linked_to(synced: &Folder) -> Folder {
    let home = Folder::new();
    symlink(synced.path(""), home.path("")).unwrap();
    home
}

#[test]
fn a_save_and_an_export_are_written_through_the_link() {
    let synced = Folder::with_saves(&[1]);
    let home = linked_to(&synced);
    home.open().store.unwrap().write(&with_balance(2)).unwrap();
    assert!(home.path("").is_symlink() && synced.read("") == with_balance(2));
    let (other, game) = (Folder::new(), &mut Game::without_court());
    let session = Session::open(Box::new(RealDisk), other.path(""), game, 0.0).session;
    session.export(&home.path(""), &with_balance(3)).unwrap();
    assert!(home.path("").is_symlink() && synced.read("") == with_balance(3));
}

#[test]
fn a_missing_target_is_reported_and_nothing_is_replaced() {
    let synced = Folder::new();
    let home = linked_to(&synced);
    symlink(synced.path(".folder"), home.path(".folder")).unwrap();
    for path in [home.path(""), home.path(".folder").join("save.json")] {
        let opened = Store::open(Box::new(RealDisk), path, 0.0);
        let problem = opened.problem.unwrap().to_string();
        assert!(problem.contains(synced.path("").to_str().unwrap()) && problem.contains("missing"));
        assert!(opened.store.is_none() && home.path("").is_symlink() && !synced.path("").exists());
    }
}

#[test]
fn a_target_that_goes_missing_in_play_is_written_again_when_it_is_back() {
    let synced = Folder::with_saves(&[1]);
    let home = linked_to(&synced);
    let mut store = home.open().store.unwrap();
    fs::rename(synced.path(""), synced.path(".unmounted")).unwrap();
    assert!(store.write(&with_balance(2)).is_err() && home.path("").is_symlink());
    fs::rename(synced.path(".unmounted"), synced.path("")).unwrap();
    store.write(&with_balance(3)).unwrap();
    assert_eq!(synced.read(""), with_balance(3));
}

#[test]
fn a_damaged_target_is_kept_aside_and_the_link_stays() {
    let synced = Folder::new();
    fs::write(synced.path(""), "damage").unwrap();
    let home = linked_to(&synced);
    home.open().store.unwrap().write(&with_balance(2)).unwrap();
    assert!(home.path("").is_symlink() && synced.read("") == with_balance(2));
    assert_eq!(fs::read(synced.path(".damaged-1")).unwrap(), b"damage");
}

#[test]
fn of_two_games_on_one_file_the_one_that_is_behind_keeps_one_copy() {
    let synced = Folder::with_saves(&[1]);
    let homes = [linked_to(&synced), linked_to(&synced)];
    let mut stores = homes.each_ref().map(|home| home.open().store.unwrap());
    for turn in 0..120 {
        stores[turn % 2].write(&with_balance(10 + turn as i64)).unwrap();
    }
    assert_eq!(synced.read("").soul_balance, 128);
    assert_eq!(homes.each_ref().map(Folder::kept), [vec![], vec![("unsettled", 129)]]);
}
