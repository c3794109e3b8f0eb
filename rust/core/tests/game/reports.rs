use idle_court_core::control::Controller;
use idle_court_core::court::{BallKind, Config, Court, Target};
use idle_court_core::game::Game;
use idle_court_core::study::{Progress, Report, Source, Study, Verdict};

use crate::rig::{BALL, PARTNER, Rig};

const EIGHT_HOURS: f64 = 8.0 * 3600.0;

fn report(game: &Game, seconds: f64, auto_play: bool) -> Report {
    Study::new(game, seconds, auto_play).unwrap().play(&Progress::default())
}

#[test]
fn the_default_court_climbs_and_falls() {
    for seed in 1..=5 {
        let mut rig = Rig::usual();
        rig.reseed(seed);
        let report = report(&rig.game, EIGHT_HOURS, true);
        let median = report.percentile(50);
        assert!((15..=40).contains(&median) && report.percentile(99) >= 2 * median);
        assert!(report.longest_seconds <= 900.0);
    }
}

#[test]
fn an_unattended_paddle_earns_less_than_auto_play() {
    let [auto, still] =
        [true, false].map(|auto_play| report(&Rig::usual().game, EIGHT_HOURS, auto_play));
    assert!(still.friendship_per_minute < 0.75 * auto.friendship_per_minute);
}

#[test]
fn the_verdict_names_what_is_wrong() {
    let tiny = Config { paddle_height: 20.0, ..Config::default() };
    let slow = Config { max_speed: 300.0, partner_miss_chance: 0.0, ..Config::default() };
    assert_eq!(report(&Rig::new(tiny, 1).game, 3600.0, true).verdict(), Verdict::TooShort);
    assert_eq!(report(&Rig::new(slow, 1).game, 3600.0, true).verdict(), Verdict::NeverEnds);
}

#[test]
fn percentiles_and_bars_count_every_rally() {
    let report = Report { lengths: (1..=200).collect(), ..Report::default() };
    assert_eq!([50, 99, 100].map(|percent| report.percentile(percent)), [100, 198, 200]);
    let (width, bars) = report.histogram(40);
    assert_eq!((width, bars.len(), bars.iter().sum::<u64>()), (6, 34, 200));
}

#[test]
fn a_length_past_the_limit_is_refused() {
    for seconds in [-1.0, f64::NAN, 1e12] {
        assert!(Study::new(&Game::default(), seconds, true).is_err());
    }
}

#[test]
fn the_same_seed_gives_the_same_run_and_another_does_not() {
    let run = |seed| {
        let mut rig = Rig::new(Config::default(), 4).on_auto_play();
        rig.reseed(seed);
        rig.run(20_000);
        (rig.game, rig.events)
    };
    assert!(run(7) == run(7));
    assert!(run(7).1 != run(8).1);
}

#[test]
fn a_report_earns_exactly_what_live_play_and_the_idle_rate_do() {
    let mut rig = Rig::new(Config::default(), 2).on_auto_play();
    rig.edit_config(|config| (config.pay.friendship_per_hit, config.pay.idle_share) = (4.0, 0.75));
    let kind = BallKind { radius_scale: 1.5, speed_scale: 0.8, worth: 3.0, ..BallKind::default() };
    let target =
        Target { position: (0.0, -200.0).into(), worth: 8.0, bounces: true, ..Target::default() };
    rig.change(|court| court.set_kind(BALL, kind).and_then(|()| court.set_targets(&[target])))
        .unwrap();
    rig.steer(PARTNER, |steering| steering.ball = Some(BALL));
    let report = report(&rig.game, 600.0, true);
    rig.run(36_000);
    assert_eq!(
        (report.hits as usize, report.friendship_per_minute),
        (rig.hits(), rig.friendship() / 10.0)
    );
    assert_eq!(rig.game.progression().idle_fp_per_minute, report.friendship_per_minute);
}

#[test]
fn the_chase_stands_in_for_keys_and_scripts() {
    let reports = [Controller::Chase, Controller::Keys, Controller::Script, Controller::Anticipate]
        .map(|controller| {
            let mut rig = Rig::usual();
            rig.steer(PARTNER, |steering| steering.controller = controller);
            report(&rig.game, 600.0, true)
        });
    assert!(reports[0] == reports[1] && reports[0] != reports[3]);
    let source = Source { is_scripted: true, ..reports[0].source };
    assert_eq!(reports[2], Report { source, ..reports[0].clone() });
}

#[test]
fn a_script_that_traps_the_ball_gets_no_good_verdict() {
    let traps: [fn(&mut Rig); 2] = [
        |rig| {
            rig.game.note_script();
            rig.launch((0.0, -100.0), (1.0, 0.0));
        },
        |rig| {
            for grab in [Court::begin_grab, Court::complete_grab] {
                rig.change(|court| grab(court, BALL));
            }
        },
    ];
    for trap in traps {
        let mut rig = Rig::usual().on_auto_play();
        let verdicts = [30, 600].map(|seconds| {
            for _ in 0..seconds {
                trap(&mut rig);
                rig.run(60);
            }
            let found = report(&rig.game, EIGHT_HOURS, true);
            assert!(found.summary().is_scripted && found.advice().starts_with("A script"));
            found.verdict()
        });
        assert_eq!(verdicts, [Verdict::Good, Verdict::Scripted]);
    }
}
