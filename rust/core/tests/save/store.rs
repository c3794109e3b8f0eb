use std::fs;

use idle_court_core::economy::Progression;
use idle_court_core::save::{Problem, list_copies};

use crate::VERSION_1;
use crate::folder::{Folder, with_balance};

#[test]
fn a_first_launch_is_a_new_game_with_no_problem() {
    let opened = Folder::new().open();
    assert!(opened.progression.is_none() && opened.problem.is_none() && opened.store.is_some());
}

#[test]
fn a_damaged_save_is_kept_aside_and_the_newest_good_backup_loads() {
    let too_large = vec![b' '; (3 << 20) + 1];
    for damage in [&b""[..], &[0; 300], &VERSION_1.as_bytes()[..90], &too_large] {
        let folder = Folder::with_saves(&[1, 2, 3]);
        fs::write(folder.path(""), damage).unwrap();
        let opened = folder.open();
        assert_eq!(opened.progression, Some(with_balance(3)));
        assert!(opened.problem.unwrap().to_string().contains("save.json.damaged-1"));
        opened.store.unwrap().write(&with_balance(4)).unwrap();
        assert_eq!(fs::read(folder.path(".damaged-1")).unwrap(), damage);
    }
}

#[test]
fn a_damaged_backup_is_passed_over() {
    let folder = Folder::with_saves(&[1, 2]);
    for suffix in ["", ".backup-latest"] {
        fs::write(folder.path(suffix), "{").unwrap();
    }
    assert_eq!(folder.open().progression, Some(with_balance(1)));
}

#[test]
fn damage_with_no_backup_is_told_and_never_overwrites_earlier_damage() {
    let folder = Folder::new();
    fs::write(folder.path(""), "second").unwrap();
    fs::write(folder.path(".damaged-1"), "first").unwrap();
    let opened = folder.open();
    assert!(matches!(opened.problem, Some(Problem::Lost { .. })));
    opened.store.unwrap().write(&with_balance(0)).unwrap();
    let kept = [".damaged-1", ".damaged-2"].map(|name| fs::read(folder.path(name)).unwrap());
    assert_eq!(kept, [&b"first"[..], b"second"]);
}

#[test]
fn a_save_from_a_newer_version_cannot_be_written() {
    let folder = Folder::with_saves(&[1]);
    fs::write(folder.path(""), r#"{"version": 2}"#).unwrap();
    let opened = folder.open();
    assert!(matches!(opened.problem, Some(Problem::Newer)) && opened.store.is_none());
}

#[test]
fn a_newer_versions_backup_is_protected_too() {
    let folder = Folder::new();
    fs::write(folder.path(".backup-latest"), r#"{"version": 2}"#).unwrap();
    let opened = folder.open();
    assert!(matches!(opened.problem, Some(Problem::Newer)) && opened.store.is_none());
}

#[test]
fn a_newer_versions_backup_is_kept_for_good_when_an_older_save_loads() {
    let folder = Folder::with_saves(&[1]);
    fs::write(folder.path(".backup-latest"), r#"{"version": 2}"#).unwrap();
    let opened = folder.open();
    assert!(matches!(opened.problem, Some(Problem::LeftBehind { .. })));
    opened.store.unwrap().write(&with_balance(2)).unwrap();
    assert_eq!(fs::read(folder.path(".replaced-1")).unwrap(), br#"{"version": 2}"#);
}

#[test]
fn a_second_copy_cannot_write_until_the_first_is_gone() {
    let folder = Folder::with_saves(&[1]);
    let (first, second) = (folder.open(), folder.open());
    assert!(matches!(second.problem, Some(Problem::AlreadyRunning)) && second.store.is_none());
    drop(first);
    assert!(folder.open().store.is_some());
}

#[test]
fn backups_age_into_minutes_an_hour_and_a_day() {
    const STEP: i64 = 150;
    let (folder, end) = (Folder::new(), 3 * 86_400 + 12 * 3600 + 1800);
    let mut store = folder.open().store.unwrap();
    for last_quit_at in (STEP..=end).step_by(STEP as usize) {
        store.write(&Progression { last_quit_at, ..Progression::default() }).unwrap();
    }
    let age = |suffix| end - folder.read(suffix).last_quit_at;
    assert_eq!(age(".backup-latest"), 0);
    assert!((1..=600).contains(&age(".backup-minutes")));
    assert!((601..=7200).contains(&age(".backup-hour")));
    assert!((7201..=2 * 86_400).contains(&age(".backup-day")));
}

#[test]
fn another_programs_file_is_left_alone_and_the_message_names_save_path() {
    for text in [
        r#"{"version": "1.2", "gold": 50}"#,
        r#"{"version": 1, "gold": 50}"#,
        r#"{"version": 3, "gold": 50}"#,
        r#"{"gold": 50, "purchases": ["sword"]}"#,
        r#"[{"gold": 50}]"#,
    ] {
        let folder = Folder::new();
        fs::write(folder.path(""), text).unwrap();
        let opened = folder.open();
        assert!(
            opened.problem.unwrap().to_string().contains("save_path") && opened.store.is_none()
        );
    }
}

#[test]
fn the_copies_are_listed_newest_first_with_their_reasons() {
    let folder = Folder::new();
    let mut store = folder.open().store.unwrap();
    for last_quit_at in [100, 1000] {
        store.write(&Progression { last_quit_at, ..with_balance(last_quit_at + 1) }).unwrap();
    }
    fs::write(folder.path(".before-reset-1"), r#"{"soul_balance": 7, "last_quit_at": 500}"#)
        .unwrap();
    for other in [".damaged-1", ".before-reset-1.replay-auto", ".backup-hour.tmp", ".notes-1"] {
        fs::write(folder.path(other), if other == ".damaged-1" { "{" } else { "{}" }).unwrap();
    }
    let copies = list_copies(&folder.path("")).into_iter();
    assert_eq!(
        Vec::from_iter(copies.map(|(reason, copy)| (reason.name(), copy.time, copy.balance))),
        [("backup", 1000, 1001), ("before-reset", 500, 7), ("backup", 100, 101)]
    );
}
