//! Replay files. `FUZZ_CASES` sets how many are mutated.

use std::cell::Cell;
use std::fs;

use idle_court_core::economy::Progression;
use idle_court_core::replay::{MAX_FILE_BYTES, Mode, Replay, ReplayError};
use idle_court_core::save::{Problem, RealDisk, Session, Slot, import};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use twox_hash::XxHash64;

use crate::folder::Folder;
use crate::support::rig::Rig;
use crate::support::{amount, seeded};

const VERSION_1: &[u8] = include_bytes!("../../../../tests/fixtures/replay_v1");
const VERSION_2: &[u8] = include_bytes!("../../../../tests/fixtures/replay_v2");
const VERSION_3: &[u8] = include_bytes!("../../../../tests/fixtures/replay_v3");
const AUTO: &str = ".replay-auto";

fn open(folder: &Folder) -> Session {
    Session::open(Box::new(RealDisk), folder.path(""), &mut Rig::usual().game, 1.8e9).session
}

fn with_record(best_auto_volley: i64) -> Progression {
    Progression { best_auto_volley, ..Progression::default() }
}

fn keep(session: &mut Session) -> Result<(), Problem> {
    session.replays.keep(Slot::Best(Mode::AutoPlay), Replay::decode(VERSION_1).unwrap());
    session.start_write(with_record(9999), None, 1.8e9);
    session.finish_writes().unwrap()
}

fn body(file: &[u8]) -> Vec<u8> {
    file[19..file.len() - 8].to_vec()
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let replay = Replay::decode(VERSION_1).unwrap();
    assert_eq!(body(&replay.encode().unwrap()), [body(VERSION_1), vec![0; 4]].concat());
    assert_eq!(
        (replay.volleys, &*replay.scene.venue, replay.scene.paddles.len()),
        (70, "meadow", 4)
    );
    assert_eq!(replay.ball_position(0, 1.0), Some((226.0, -217.5).into()));
}

#[test]
fn a_file_of_version_2_opens_whole() {
    let replay = Replay::decode(VERSION_2).unwrap();
    assert_eq!(body(&replay.encode().unwrap()), [body(VERSION_2), vec![0; 2]].concat());
    let heights = [1.0, 2.0, 3.0].map(|time| replay.paddle_size(0, time).unwrap().y);
    assert_eq!((replay.volleys, heights), (16, [90.0, 90.0, 135.0]));
    assert_eq!(
        Vec::from_iter(replay.sparks_at(3.0).map(|spark| spark.1.to_array())),
        [[-177.6875, -145.3125], [-172.3125, -104.9375]]
    );
}

#[test]
fn a_file_of_version_3_opens_whole() {
    let replay = Replay::decode(VERSION_3).unwrap();
    assert_eq!(replay.encode().unwrap(), VERSION_3);
    let toys = Vec::from_iter(replay.scene.toys.iter().map(|toy| (&*toy.item, toy.position)));
    assert_eq!((toys.len(), toys[1]), (5, ("pillow", [-190.0, -150.0])));
    assert_eq!(replay.moments.iter().map(|moment| moment.link).max(), Some(5));
}

#[test]
fn a_kept_replay_is_there_at_the_next_launch_but_not_for_another_game() {
    let folder = Folder::new();
    keep(&mut open(&folder)).unwrap();
    let mut replays = open(&folder).replays;
    assert!(replays.best(Mode::AutoPlay, &with_record(9999)).unwrap().is_some());
    assert!(replays.best(Mode::ByHand, &with_record(9999)).unwrap().is_none());
    assert!(replays.best(Mode::AutoPlay, &with_record(3)).unwrap().is_none());
}

#[test]
fn replays_leave_with_the_old_game_and_come_back_with_it_or_with_its_backup() {
    for source in [".before-reset-1", ".backup-latest"] {
        let (folder, game, old) = (Folder::new(), &mut Rig::usual().game, with_record(9999));
        let mut session = open(&folder);
        keep(&mut session).unwrap();
        if source == ".before-reset-1" {
            session.replace(game, &old, Progression::new_game(), None, 1.8e9).unwrap();
            assert!(session.replays.best(Mode::AutoPlay, &old).unwrap().is_none());
        }
        let source = folder.path(source);
        session.replace(game, &old, import(&source).unwrap(), Some(&source), 1.8e9).unwrap();
        assert!(session.replays.best(Mode::AutoPlay, game.progression()).unwrap().is_some());
    }
}

#[test]
fn a_bad_file_is_named_once_and_moved_aside_and_the_save_is_unharmed() {
    let newer = [&VERSION_1[..18], &[4], &VERSION_1[19..]].concat();
    for (bytes, cause) in [
        (&VERSION_1[..VERSION_1.len() / 2], "it is damaged"),
        (b"", "it is not a replay"),
        (&newer, "replay format 4"),
        (&vec![0; 50 * MAX_FILE_BYTES], "limit of 100 KiB"),
    ] {
        let folder = Folder::with_saves(&[7]);
        fs::write(folder.path(AUTO), bytes).unwrap();
        let (_, problems) = open(&folder).replays.recorder(&with_record(9999));
        let message = problems[0].to_string();
        assert!(message.contains("save.json.replay-auto") && message.contains(cause), "{message}");
        assert!(open(&folder).replays.recorder(&with_record(9999)).1.is_empty());
        assert_eq!(fs::read(folder.path(".replay-auto.damaged")).unwrap(), bytes);
        assert_eq!(folder.read("").soul_balance, 7);
    }
}

#[test]
fn a_replay_that_cannot_be_written_does_not_hold_up_the_save() {
    let folder = Folder::new();
    fs::create_dir(folder.path(AUTO)).unwrap();
    let problem = keep(&mut open(&folder)).unwrap_err();
    assert!(problem.is_saved() && matches!(problem, Problem::ReplayNotSaved(_)));
    assert_eq!(folder.read("").best_auto_volley, 9999);
}

#[test]
fn a_second_copy_writes_and_moves_nothing() {
    let folder = Folder::new();
    let (_first, mut second) = (open(&folder), open(&folder));
    fs::write(folder.path(AUTO), "torn").unwrap();
    assert!(second.replays.best(Mode::AutoPlay, &with_record(9999)).is_err());
    second.replays.keep(Slot::Best(Mode::AutoPlay), Replay::decode(VERSION_1).unwrap());
    second.start_write(with_record(9999), None, 1.8e9);
    drop(second);
    assert_eq!(fs::read(folder.path(AUTO)).unwrap(), b"torn");
}

fn damage() -> impl Strategy<Value = Vec<u8>> {
    let numbers = [f32::NAN, f32::INFINITY, f32::MAX, -1.0, 0.0];
    prop_oneof![
        prop::collection::vec(any::<u8>(), 0..3),
        select(numbers.to_vec()).prop_map(|number| number.to_le_bytes().to_vec()),
        (1..10_usize).prop_map(|length| [vec![0xff; length], vec![1]].concat()),
    ]
}

#[test]
fn damage_is_always_noticed_and_a_forged_file_is_refused_or_can_be_shown() {
    let (cases, opened) = (amount("FUZZ_CASES", 10_000), Cell::new(0));
    // Most of what could go wrong is in the scene and the moments, which come first, and in the
    // lists that end the later versions.
    let end = |file: &'static [u8]| (file, file.len() - 600..file.len());
    let spans =
        [(VERSION_1, 0..600), (VERSION_1, 0..VERSION_1.len()), end(VERSION_2), end(VERSION_3)];
    proptest!(seeded(cases), |((file, span) in select(spans.to_vec()), place: Index, damage in damage(), cut in 0..5_usize, overwrites: bool)| {
        let (mut bytes, start) = (file.to_vec(), span.start + place.index(span.len()));
        let end = bytes.len().min(start + if overwrites { damage.len() } else { cut });
        bytes.splice(start..end, damage);
        prop_assert!(bytes == file || Replay::decode(&bytes).is_err());
        prop_assert!(matches!(Replay::decode(&file[..start]), Err(ReplayError::Damaged | ReplayError::NotAReplay)));

        bytes.truncate(bytes.len() - 8);
        bytes.extend(XxHash64::oneshot(0, &bytes).to_le_bytes());
        let Ok(replay) = Replay::decode(&bytes) else { return Ok(()) };
        opened.set(opened.get() + 1);
        for time in [f64::NAN, -1.0, 0.51, replay.seconds(), f64::INFINITY] {
            let balls = (0..).map_while(|index| replay.ball_position(index, time));
            let paddles = (0..).map_while(|index| replay.paddle_position(index, time));
            let sizes = (0..).map_while(|index| replay.paddle_size(index, time));
            let sparks = replay.sparks_at(time).map(|(_, place, _)| place);
            let mut places = balls.chain(paddles).chain(sizes).chain(sparks);
            prop_assert!(places.all(|place| place.is_finite()) && replay.count_at(time) >= 0);
        }
    });
    assert!(opened.get() > cases / 20, "only {} of them opened", opened.get());
}
