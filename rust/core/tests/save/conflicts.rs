//! A save that changes under a running game, or between two launches.

use idle_court_core::save::Problem;

use crate::computer::Computer;

const NOW: f64 = 1.8e9;
const DAY: f64 = 86_400.0;

fn playing(balance: f64) -> Computer {
    let mut computer = Computer::new();
    computer.launch(NOW);
    computer.game.award(balance, false).unwrap();
    computer.save(NOW);
    computer
}

/// Plays on from `from`'s file, and quits.
fn other_save(from: &Computer, earned: f64, now: f64) -> Vec<u8> {
    let mut other = Computer::new();
    other.receive(from.file());
    other.launch(now);
    other.game.award(earned, false).unwrap();
    other.quit(now);
    other.file()
}

#[test]
fn whatever_arrives_during_play_is_left_alone_and_the_game_saves_to_one_copy() {
    let theirs = other_save(&playing(1.0), 500.0, NOW);
    for bytes in [&theirs[..], &theirs[..100], b"", b"{}", br#"{"version": 2}"#] {
        let mut here = playing(7.0);
        here.receive(bytes);
        for _ in 0..3 {
            here.game.award(1.0, false).unwrap();
            here.save(NOW);
        }
        assert!(here.has_conflict() && here.file() == bytes);
        assert_eq!(here.folder.kept(), [("unsettled", 10)]);
    }
}

#[test]
fn either_choice_keeps_the_other_game() {
    for (keeps_mine, in_play, kept) in [(true, 7, 501), (false, 501, 7)] {
        let mut here = playing(7.0);
        here.receive(other_save(&playing(1.0), 500.0, NOW));
        here.resolve(keeps_mine, NOW).unwrap();
        assert!(!here.has_conflict());
        assert_eq!(
            [here.progression().soul_balance, here.folder.read("").soul_balance],
            [in_play; 2]
        );
        assert_eq!(here.folder.kept(), [("conflict", kept)]);
        assert!(here.launch(NOW).is_none());
    }
}

#[test]
fn a_half_synced_file_cannot_be_chosen_until_it_is_whole() {
    let mut here = playing(7.0);
    let theirs = other_save(&here, 500.0, NOW);
    here.receive(&theirs[..100]);
    assert!(matches!(here.resolve(false, NOW), Err(Problem::OtherUnreadable(_))));
    assert_eq!(here.progression().soul_balance, 7);
    here.receive(&theirs);
    here.resolve(false, NOW).unwrap();
    assert_eq!(here.progression().soul_balance, 507);
}

#[test]
fn a_file_that_comes_back_the_same_or_with_other_line_ends_is_no_conflict() {
    let mut here = playing(7.0);
    let own = String::from_utf8(here.file()).unwrap();
    here.receive(&own[..100]);
    here.save(NOW);
    assert!(here.has_conflict());
    here.receive(format!("\u{feff}{}", own.replace('\n', "\r\n")));
    here.save(NOW);
    assert!(!here.has_conflict() && here.folder.kept().is_empty());
}

#[test]
fn a_sleep_in_which_the_file_changed_is_paid_once_to_the_game_that_goes_on() {
    for (keeps_mine, balance) in [(true, 7 + 3600), (false, 507 + 3600)] {
        let mut here = playing(7.0);
        here.receive(other_save(&here, 500.0, NOW + 1000.0));
        here.save(NOW + 3600.0);
        assert_eq!((here.has_conflict(), here.progression().soul_balance), (true, 7));
        here.resolve(keeps_mine, NOW + 3600.0).unwrap();
        assert_eq!(here.progression().soul_balance, balance);
    }
}

#[test]
fn a_conflict_that_was_never_settled_is_kept_for_good_at_the_next_launch() {
    let mut here = playing(7.0);
    here.receive(other_save(&playing(1.0), 500.0, NOW));
    here.quit(NOW);
    assert!(matches!(here.launch(NOW), Some(Problem::LeftBehind { .. })));
    assert_eq!(here.progression().soul_balance, 501);
    assert!(here.launch(NOW).is_none());
    assert_eq!(here.folder.kept(), [("conflict", 7)]);
}

#[test]
fn a_save_that_does_not_continue_this_computers_loads_and_that_one_outlasts_the_backups() {
    let older = format!(r#"{{"soul_balance": 2, "last_quit_at": {}}}"#, NOW - 10.0 * DAY);
    for case in 0..4 {
        let mut here = playing(7.0);
        let (own_earlier, later_branch) = (here.file(), other_save(&here, 500.0, NOW + 50.0));
        here.game.award(1.0, false).unwrap();
        here.quit(NOW);
        here.receive([older.as_bytes(), b"{}", &own_earlier, &later_branch][case]);
        let problem = here.launch(NOW).unwrap().to_string();
        assert!(problem.contains("save.json.replaced-1") && here.progression().soul_balance != 8);
        assert!((1..=5).all(|day| here.launch(NOW + f64::from(day) * DAY).is_none()));
        assert_eq!(here.folder.kept(), [("replaced", 8)]);
    }
}

#[test]
fn taking_turns_keeps_no_copy_even_if_the_other_clock_is_behind() {
    let mut here = playing(7.0);
    for turn in 1..=10 {
        let now = NOW + f64::from(turn) * DAY;
        here.quit(now);
        here.receive(other_save(&here, 1.0, now + if turn % 2 == 0 { 600.0 } else { -600.0 }));
        assert!(here.launch(now + 1000.0).is_none() && here.folder.kept().is_empty());
    }
}
