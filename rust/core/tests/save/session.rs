use std::fs;

use idle_court_core::economy::Progression;
use idle_court_core::save::{Launch, RealDisk, Session, import};

use crate::folder::{Folder, with_balance};
use crate::support::rig::Rig;

const NOW: f64 = 1.8e9;

fn launch(folder: &Folder) -> (Rig, Launch) {
    let mut rig = Rig::usual();
    let launch = Session::open(Box::new(RealDisk), folder.path(""), &mut rig.game, NOW);
    (rig, launch)
}

fn left_an_hour_ago() -> Folder {
    let (folder, last_quit_at) = (Folder::new(), NOW as i64 - 3600);
    let progression = Progression { last_quit_at, idle_fp_per_minute: 10.0, ..with_balance(5) };
    folder.open().store.unwrap().write(&progression).unwrap();
    folder
}

#[test]
fn the_reward_and_the_new_stamp_are_on_the_disk_at_launch() {
    let folder = left_an_hour_ago();
    assert_eq!(launch(&folder).1.reward.unwrap().soul_earned, 600);
    assert_eq!((folder.read("").soul_balance, folder.read("").last_quit_at), (605, NOW as i64));
    assert_eq!(launch(&folder).1.reward, None);
}

#[test]
fn a_second_copy_collects_nothing() {
    let folder = left_an_hour_ago();
    let _first = folder.open();
    let (rig, launch) = launch(&folder);
    assert_eq!((launch.reward, rig.friendship(), folder.read("").soul_balance), (None, 5.0, 5));
}

#[test]
fn a_replacement_that_cannot_be_written_changes_nothing_and_says_so() {
    let folder = Folder::with_saves(&[7]);
    let (mut rig, Launch { mut session, .. }) = launch(&folder);
    fs::create_dir(folder.path(".tmp")).unwrap();
    let old = with_balance(7);
    let problem = session.replace(&mut rig.game, &old, with_balance(9), None, NOW).unwrap_err();
    assert!(!problem.is_saved() && problem.to_string().starts_with("Nothing was changed"));
    assert_eq!((rig.friendship(), folder.read("").soul_balance), (7.0, 7));

    fs::remove_dir(folder.path(".tmp")).unwrap();
    session.replace(&mut rig.game, &old, with_balance(9), None, NOW).unwrap();
    assert_eq!((rig.friendship(), folder.read("").soul_balance), (9.0, 9));
    assert_eq!(folder.read(".before-reset-2").soul_balance, 7);
}

#[test]
fn an_autosave_is_due_after_thirty_seconds_on_either_clock() {
    let folder = Folder::new();
    let (_, Launch { mut session, .. }) = launch(&folder);
    assert!(!session.is_autosave_due(NOW + 29.0, 29.0));
    assert!(session.is_autosave_due(NOW + 30.0, 0.0));
    assert!(session.is_autosave_due(NOW - 500.0, 1.0));
}

#[test]
fn an_import_is_the_export_without_its_time_away() {
    let folder = Folder::new();
    let (session, export) = (launch(&folder).1.session, folder.path(".export"));
    session.export(&export, &Progression { last_quit_at: 5, ..with_balance(9) }).unwrap();
    assert_eq!(import(&export).unwrap(), with_balance(9));
}

#[test]
fn a_game_that_could_not_load_the_save_exports_nothing() {
    let folder = Folder::new();
    fs::write(folder.path(""), r#"{"version": 2}"#).unwrap();
    let (rig, Launch { session, .. }) = launch(&folder);
    assert!(session.export(&folder.path(".export"), rig.game.progression()).is_err());
    assert!(!folder.path(".export").exists());
}
