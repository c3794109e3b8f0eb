use idle_court_core::court::{Config, Court};
use idle_court_core::report::{Progress, Report, Study, Verdict};

use crate::rig::Rig;

const EIGHT_HOURS: f64 = 8.0 * 3600.0;

fn study(config: Config, seed: u64, seconds: f64) -> Study {
    Study::new(&Court::ready_to_play(config, 1, 1).unwrap(), seed, seconds).unwrap()
}

fn play(study: Study) -> Report {
    study.play(&Config::default().physics, &Progress::default())
}

#[test]
fn the_default_court_climbs_and_falls() {
    for seed in 1..=5 {
        let report = play(study(Config::default(), seed, EIGHT_HOURS));
        let median = report.percentile(50);
        assert!((15..=40).contains(&median) && report.percentile(99) >= 2 * median);
        assert!(report.longest_seconds <= 900.0);
    }
}

#[test]
fn an_unattended_paddle_earns_less_than_auto_play() {
    let auto = play(study(Config::default(), 1, EIGHT_HOURS));
    let still = play(study(Config::default(), 1, EIGHT_HOURS).unattended());
    assert!(still.friendship_per_minute < 0.75 * auto.friendship_per_minute);
}

#[test]
fn the_verdict_names_what_is_wrong() {
    let tiny = Config { paddle_height: 20.0, ..Config::default() };
    let slow = Config { max_speed: 300.0, partner_miss_chance: 0.0, ..Config::default() };
    assert_eq!(play(study(tiny, 1, 3600.0)).verdict(), Verdict::TooShort);
    assert_eq!(play(study(slow, 1, 3600.0)).verdict(), Verdict::NeverEnds);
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
        assert!(Study::new(&Court::default(), 1, seconds).is_err());
    }
}

#[test]
fn the_same_seed_gives_the_same_run_and_another_does_not() {
    let run = |seed| {
        let mut rig = Rig::new(Config::default(), 4).on_auto_play();
        rig.court.reseed(seed);
        rig.run(20_000);
        (rig.court, rig.events)
    };
    assert!(run(7) == run(7));
    assert!(run(7).1 != run(8).1);
}
