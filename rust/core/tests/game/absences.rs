use std::sync::atomic::Ordering::Relaxed;

use idle_court_core::court::Side;
use idle_court_core::economy::{
    Ability, Catalog, Item, MAX_AWAY_REPORTS, MAX_WAITING_ABSENCES, MissCause, Progression, Trigger,
};
use idle_court_core::game::{Game, Storage};
use idle_court_core::replay::MomentKind;
use idle_court_core::save::format::{decode, encode};
use idle_court_core::study::{AwayStudy, Campaign, Plan, PlayedAbsence, Progress, Study};

use crate::abilities::{on, times};
use crate::friends::{among, catalog};
use crate::rig::Rig;

pub const NOW: i64 = 1_800_000_000;

pub fn come_home(game: &mut Game, seconds: i64) {
    game.set_storage(Storage::Writable);
    let now = NOW + game.progression().soul_balance;
    let progression = game.progression_mut();
    (progression.last_quit_at, progression.idle_fp_per_minute) = (now - seconds, 60.0);
    game.collect_offline(now as f64).unwrap();
}

pub fn play_next(game: &Game) -> PlayedAbsence {
    AwayStudy::new(game, game.next_absence().unwrap()).unwrap().play(&Progress::default()).unwrap()
}

pub fn count_next(game: &mut Game) {
    assert!(game.count_absence(play_next(game).report));
}

fn home_after(seconds: i64, levels: &[(&str, i64)]) -> Game {
    let mut game = among(catalog(), levels).game;
    come_home(&mut game, seconds);
    game
}

#[test]
fn the_paid_part_is_played_as_a_report_of_that_court_would_be() {
    let game = home_after(3 * 86_400, &[("ball", 1)]);
    let (absence, report) = (game.next_absence().unwrap(), play_next(&game).report);
    let study = Study::new(&game.during(absence), 28_800.0, true).unwrap();
    assert_eq!(report.rallies, study.play(&Progress::default()).summary());
    assert!(absence.is_capped() && !home_after(28_800, &[]).next_absence().unwrap().is_capped());

    let peak = report.climbs.iter().rposition(|&count| count == report.rallies.longest).unwrap();
    assert_eq!(peak as i64, (report.longest_at - absence.left_at) / 300);
    assert!(report.climbs.iter().all(|count| (1..=report.rallies.longest).contains(count)));
}

#[test]
fn the_replay_ends_with_the_highest_climb_and_the_miss_of_whoever_is_named() {
    let mut causes = Vec::new();
    for seconds in (1..=40).map(|step| 97 * step) {
        let PlayedAbsence { report, replay } = play_next(&home_after(seconds, &[("ball", 2)]));
        let (replay, longest) = (replay.unwrap(), report.rallies.longest);
        let miss = replay.moments.iter().find(|moment| moment.kind == MomentKind::Miss);
        assert_eq!(miss.is_some(), report.miss.is_some());
        let Some((miss, named)) = miss.zip(report.miss) else {
            assert_eq!(replay.count_at(replay.seconds()), longest);
            continue;
        };
        let time = f64::from(miss.frame) / 60.0;
        assert!((longest - 2..=longest).contains(&replay.count_at(time - 0.01)));
        let x = replay.ball_position(miss.ball.into(), time).unwrap().x;
        let paddle = &replay.scene.paddles[usize::from(miss.actor)];
        assert!(x * paddle.side().sign() >= 420.0, "the ball went out at {x}");
        assert_eq!(
            (&*named.friend, named.is_on_player_side),
            (&*paddle.friend, paddle.side() == Side::Player)
        );
        assert_eq!(paddle.row, miss.ball);
        causes.push(named.cause);
    }
    assert!(causes.contains(&MissCause::Flaw) && causes.contains(&MissCause::Plain));
}

#[test]
fn an_absence_too_short_for_a_hit_has_a_report_and_no_replay() {
    let mut game = among(catalog(), &[]).game;
    game.set_max_offline_seconds(1).unwrap();
    come_home(&mut game, 3600);
    let PlayedAbsence { report, replay } = play_next(&game);
    assert_eq!((report.rallies.hits, report.miss, replay), (0, None, None));
}

#[test]
fn it_sets_its_own_record_and_a_tenth_of_a_level_and_nothing_else() {
    let mut game = home_after(28_800, &[("ball", 1)]);
    game.progression_mut().friend_volleys.extend([("f0".into(), 480), ("f1".into(), 500)]);
    let before = game.progression().clone();
    count_next(&mut game);
    let after = game.progression().clone();
    let report = &after.absences.played[0];
    let gains = report.friends.iter().map(|gain| (&*gain.id, gain.volleys, gain.level));
    assert_eq!(Vec::from_iter(gains), [("f0", 49, 3), ("f1", 0, 3), ("f2", 0, 1)]);
    assert_eq!((after.volleys_with("f0"), after.best_away_volley), (529, report.rallies.longest));
    let Progression { absences, friend_volleys, .. } = before.clone();
    assert_eq!(Progression { absences, friend_volleys, best_away_volley: 0, ..after }, before);
}

#[test]
fn it_is_counted_once_and_only_by_the_game_that_it_belongs_to() {
    let mut game = home_after(600, &[]);
    let report = play_next(&game).report;
    let mut reset = game.clone();
    reset.load(Progression::new_game());
    come_home(&mut reset, 60);
    assert!(!reset.count_absence(report.clone()));
    assert!(game.count_absence(report.clone()));
    let counted = game.clone();
    assert!(!game.count_absence(report) && game == counted);
}

#[test]
fn a_purchase_made_since_is_not_in_it_even_after_a_restart() {
    let mut game = home_after(3600, &[("ball", 1)]);
    let unbought = play_next(&game);
    ["ball", "fair", "gold"].into_iter().try_for_each(|id| game.buy(id)).unwrap();
    game.choose_partner("f3").unwrap();
    game.set_balls_in_use(1);
    game.load(decode(&encode(game.progression()).unwrap()).unwrap());
    let played = play_next(&game);
    assert_eq!((played.report.rallies, played.replay), (unbought.report.rallies, unbought.replay));
}

#[test]
fn no_two_nights_are_alike_and_only_the_last_few_are_kept() {
    let mut game = Rig::usual().game;
    for _ in 0..MAX_WAITING_ABSENCES + 2 {
        come_home(&mut game, 600);
    }
    for _ in 0..game.progression().absences.waiting.len() {
        count_next(&mut game);
    }
    let played = &game.progression().absences.played;
    assert_eq!(played.len(), MAX_AWAY_REPORTS);
    assert_eq!(played[MAX_AWAY_REPORTS - 1].absence.seconds_away, 1800);
    assert!(played.windows(2).all(|pair| pair[0].climbs != pair[1].climbs));
}

#[test]
fn one_that_is_cancelled_or_cannot_be_saved_stays_to_be_played() {
    let (mut game, progress) = (home_after(28_800, &[]), Progress::default());
    progress.is_cancelled.store(true, Relaxed);
    assert!(AwayStudy::new(&game, game.next_absence().unwrap()).unwrap().play(&progress).is_none());
    game.set_storage(Storage::ReadOnly);
    assert!(game.next_absence().is_none() && game.progression().absences.waiting.len() == 1);
}

#[test]
fn a_restore_neither_forgets_an_absence_nor_brings_one_back() {
    let mut game = home_after(600, &[]);
    let (snapshot, checksum) = (game.snapshot(), game.checksum());
    count_next(&mut game);
    let counted = game.progression().clone();
    game.restore(&snapshot).unwrap();
    assert_eq!(game.progression().absences, counted.absences);
    assert_eq!(
        (game.progression().best_away_volley, game.checksum()),
        (counted.best_away_volley, checksum)
    );
}

#[test]
fn a_night_its_replay_and_the_campaign_all_follow_an_ability() {
    let triple =
        Ability { effects: times("friendship_per_hit", 3.0), sparks: 1, ..on(Trigger::Timer) };
    let charm = Item {
        id: "charm".into(),
        prices: vec![10],
        abilities: vec![triple.into()],
        ..Item::default()
    };
    let mut game = among(Catalog::new([charm]), &[]).game;
    let plan = Plan { seed: 1, random_orders: 0, seconds: 1800.0 };
    let steps = &Campaign::new(&game, plan).unwrap().play(&Progress::default()).orders[0];
    let [before, after] = [0, 1].map(|step| steps[step].friendship_per_minute);
    assert!(after > 3.0 * before);

    game.buy("charm").unwrap();
    come_home(&mut game, 28_800);
    let PlayedAbsence { report, replay } = play_next(&game);
    assert!((report.rallies.friendship_per_minute / after - 1.0).abs() < 0.05);
    assert!(replay.unwrap().sparks_at(10.0).count() > 0);
}
