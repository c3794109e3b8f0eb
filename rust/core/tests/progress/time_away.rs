use idle_court_core::progress::{Activity, Progression, Timekeeper};
use proptest::prelude::*;

use crate::support::seeded;

const NOW: i64 = 1_800_000_000;

fn away(seconds: i64, idle_fp_per_minute: f64) -> Progression {
    Progression { last_quit_at: NOW - seconds, idle_fp_per_minute, ..Progression::default() }
}

#[test]
fn an_absence_pays_by_the_minute_for_up_to_eight_hours_and_once() {
    for (seconds, paid) in [(5, 0), (59, 9), (3600, 600), (315_360_000, 4800), (-3600, 0)] {
        let mut progression = away(seconds, 10.0);
        progression.collect_offline(NOW);
        assert_eq!((progression.soul_balance, progression.last_quit_at), (paid, 0));
        assert_eq!(progression.collect_offline(NOW), None);
    }
}

#[test]
fn a_rate_that_is_not_a_positive_number_pays_nothing() {
    for rate in [-10.0, f64::NAN, f64::INFINITY] {
        assert_eq!(away(3600, rate).collect_offline(NOW), None);
    }
}

#[test]
fn a_gap_is_played_dropped_or_paid_by_its_length_and_the_mode() {
    for (gap, activity, outcome) in [
        (10.0, Activity::AutoPlay, (None, 600)),
        (60.0, Activity::AutoPlay, (None, 3600)),
        (10.0, Activity::Manual, (None, 0)),
        (7200.0, Activity::AutoPlay, (Some(7200), 0)),
        (7200.0, Activity::Manual, (Some(7200), 0)),
        (7200.0, Activity::Paused, (None, 0)),
        (-7200.0, Activity::AutoPlay, (None, 0)),
    ] {
        let mut keeper = Timekeeper::new(1e9);
        assert_eq!((keeper.observe(1e9 + gap, 0.0, activity), keeper.take_backlog()), outcome);
        let next = keeper.observe(1e9 + gap + 3600.0, 0.0, Activity::AutoPlay);
        assert_eq!(next, Some(3600), "the next absence pays normally");
    }
}

#[derive(Debug, Clone)]
enum Happening {
    /// Wall seconds pass, of which the engine simulates a share.
    Frame(f64, f64, Activity),
    Autosave,
    /// The process dies, and starts again this many seconds later.
    Kill(f64),
    ClockSetBack(f64),
}

fn happenings() -> impl Strategy<Value = Vec<Happening>> {
    let seconds = || prop_oneof![0.0..0.5, 0.0..70.0, 0.0..5000.0];
    let activity = prop::sample::select(&[Activity::AutoPlay, Activity::Manual, Activity::Paused]);
    let happening = prop_oneof![
        6 => (seconds(), 0.0..=1.0, activity).prop_map(|(a, b, c)| Happening::Frame(a, b, c)),
        2 => Just(Happening::Autosave),
        1 => seconds().prop_map(Happening::Kill),
        1 => seconds().prop_map(Happening::ClockSetBack),
    ];
    prop::collection::vec(happening, 1..80)
}

/// A game that earns one friendship for each second that it plays or is away.
struct Game {
    keeper: Timekeeper,
    played: f64,
    progression: Progression,
}

impl Game {
    fn launch((played, mut progression): (f64, Progression), now: f64) -> Self {
        progression.collect_offline(now as i64);
        Self { keeper: Timekeeper::new(now), played, progression }
    }

    fn file(&self) -> (f64, Progression) {
        (self.played, Progression { last_quit_at: self.keeper.stamp(), ..self.progression.clone() })
    }

    fn earned(&self) -> f64 {
        self.played + self.progression.soul_balance as f64
    }

    fn frame(&mut self, now: f64, simulated: f64, activity: Activity) {
        if let Some(seconds) = self.keeper.observe(now, simulated, activity) {
            self.progression.pay_time_away(seconds);
        }
        let live = if activity == Activity::Paused { 0.0 } else { simulated };
        self.played += live + self.keeper.take_backlog() as f64 / 60.0;
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn each_second_is_paid_at_most_once_and_a_clock_set_back_changes_nothing(story in happenings()) {
        let (mut clock, mut passed) = (NOW as f64, 0.0);
        let mut game = Game::launch((0.0, away(0, 60.0)), clock);
        let (mut file, mut launches) = (game.file(), 0.0);
        for happening in story {
            match happening {
                Happening::Frame(seconds, share, activity) => {
                    (clock, passed) = (clock + seconds, passed + seconds);
                    game.frame(clock, seconds.min(2.0) * share, activity);
                }
                Happening::Autosave => file = game.file(),
                Happening::Kill(seconds) => {
                    (clock, passed, launches) = (clock + seconds, passed + seconds, launches + 1.0);
                    game = Game::launch(file, clock);
                    file = game.file();
                }
                Happening::ClockSetBack(seconds) => {
                    let before = game.earned();
                    clock -= seconds;
                    game.frame(clock, 0.0, Activity::AutoPlay);
                    prop_assert_eq!(game.earned(), before);
                }
            }
            // A stamp is in whole seconds, so one launch can be out by a fraction of one.
            prop_assert!(game.earned() <= passed + launches + 1e-3);
        }
    }

    #[test]
    fn auto_play_keeps_up_with_the_wall_through_any_short_stalls(
        frames in prop::collection::vec((0.001..55.0_f64, 0.0..=1.0), 1..200),
    ) {
        let mut clock = NOW as f64;
        let mut game = Game::launch((0.0, away(0, 60.0)), clock);
        for (seconds, share) in frames {
            clock += seconds;
            game.frame(clock, seconds.min(2.0) * share, Activity::AutoPlay);
        }
        prop_assert!((game.played - (clock - NOW as f64)).abs() < 0.26);
        prop_assert_eq!(game.progression.soul_balance, 0);
    }
}
