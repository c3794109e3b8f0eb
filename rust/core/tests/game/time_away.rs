use idle_court_core::TICK;
use idle_court_core::calendar::{TimeZone, day_number, utc_offset};
use idle_court_core::control::{Controller, Input};
use idle_court_core::economy::{Feat, FeatMetric, Progression};
use idle_court_core::game::{Event, Frame, Game, Pace, Storage};
use idle_court_core::save::format::{decode, encode};
use idle_court_core::study::{AwayStudy, Progress};
use proptest::prelude::*;

use crate::friends;
use crate::rig::{PARTNER, PLAYER, Rig};
use crate::support::{amount, seeded};

const NOW: f64 = 1.8e9;
/// What the engine reports of a long frame, with the game's `max_physics_steps_per_frame`.
const MAX_DELTA: f64 = 21.0 * TICK;

fn away(seconds: i64, idle_fp_per_minute: f64) -> Progression {
    Progression { last_quit_at: NOW as i64 - seconds, idle_fp_per_minute, ..Progression::default() }
}

/// A game with an open save, and a wall clock.
struct Desk {
    rig: Rig,
    now: f64,
    time_scale: f64,
    ticks_by_hand: u64,
}

impl Desk {
    fn launch(progression: Progression, now: f64) -> Self {
        let mut rig = Rig::usual();
        rig.game.set_storage(Storage::Writable);
        let reward = rig.game.resume(Some(progression), now);
        rig.other_events.extend(reward.map(Event::TimeAway));
        Self { rig, now, time_scale: 1.0, ticks_by_hand: 0 }
    }

    fn in_mode(is_idle: bool, pace: Pace) -> Self {
        let mut desk = Self::launch(Progression { auto_play: Some(is_idle), ..away(0, 60.0) }, NOW);
        desk.frame(0.0, 0.0, pace);
        desk
    }

    /// `seconds` of the wall's pass, of which the engine reports `delta`. Returns the ticks played.
    fn frame_with(&mut self, seconds: f64, delta: f64, pace: Pace, input: Input) -> u64 {
        self.now += seconds;
        let Self { now, time_scale, .. } = *self;
        let mut due =
            self.rig.game.pass_time(Frame { now, delta: delta * time_scale, time_scale, pace });
        let ticks = due.backlog + due.live;
        if let Some(gap) = self.rig.game.take_gap() {
            self.rig.game.pay_gap(gap);
        }
        self.rig.take_events();
        while due.backlog > 0 {
            due.backlog -= self.rig.game.catch_up(due.backlog, None, None);
            self.rig.take_events();
        }
        if !self.rig.game.is_idle() {
            self.ticks_by_hand += due.live;
        }
        (0..due.live).for_each(|_| self.rig.step_with(input));
        ticks
    }

    fn frame(&mut self, seconds: f64, delta: f64, pace: Pace) -> u64 {
        self.frame_with(seconds, delta, pace, Input::default())
    }

    fn seconds_away(&self) -> i64 {
        let paid = |event: &Event| {
            if let Event::TimeAway(reward) = event { reward.seconds_away } else { 0 }
        };
        self.rig.other_events.iter().map(paid).sum()
    }

    /// The wall's seconds that this launch has played or paid for.
    fn seconds_used(&self) -> f64 {
        self.rig.court().ticks() as f64 * TICK + self.seconds_away() as f64
    }
}

#[test]
fn an_absence_pays_by_the_minute_for_up_to_eight_hours_and_once() {
    for (seconds, paid) in [(5, 0.0), (59, 9.0), (3600, 600.0), (315_360_000, 4800.0), (-3600, 0.0)]
    {
        let Desk { mut rig, .. } = Desk::launch(away(seconds, 10.0), NOW);
        assert_eq!((rig.friendship(), rig.game.progression().last_quit_at), (paid, 0));
        assert_eq!(rig.game.collect_offline(NOW), None);
    }
}

#[test]
fn the_cap_on_time_away_can_be_changed_for_a_launch_and_for_a_sleep() {
    let mut desk = Desk::in_mode(false, Pace::Running);
    desk.rig.game.set_max_offline_seconds(100).unwrap();
    assert!(desk.rig.game.set_max_offline_seconds(-1).is_err());
    desk.frame(7200.0, 0.0, Pace::Running);
    desk.rig.game.progression_mut().last_quit_at = 1;
    desk.rig.game.collect_offline(NOW);
    assert_eq!(desk.rig.friendship(), 200.0);
}

#[test]
fn a_rate_that_is_not_a_positive_number_pays_nothing() {
    for rate in [-10.0, f64::NAN, f64::INFINITY] {
        assert_eq!(Desk::launch(away(3600, rate), NOW).rig.friendship(), 0.0);
    }
}

#[test]
fn a_gap_is_played_dropped_or_paid_by_its_length_and_the_mode() {
    for (gap, is_idle, pace, outcome) in [
        (10.0, true, Pace::Running, (600, 0)),
        (60.0, true, Pace::Running, (3600, 0)),
        (10.0, false, Pace::Running, (0, 0)),
        (10.0, true, Pace::Waiting, (0, 0)),
        (7200.0, true, Pace::Running, (0, 7200)),
        (7200.0, false, Pace::Waiting, (0, 7200)),
        (50.0, true, Pace::Paused, (0, 0)),
        (7200.0, true, Pace::Paused, (0, 7200)),
        (-7200.0, true, Pace::Running, (0, 0)),
    ] {
        let mut desk = Desk::in_mode(is_idle, pace);
        assert_eq!((desk.frame(gap, 0.0, pace), desk.seconds_away()), outcome);
        desk.frame(0.0, 0.0, Pace::Waiting);
        desk.frame(3600.0, 0.0, Pace::Waiting);
        assert_eq!(desk.seconds_away() - outcome.1, 3600, "the next absence pays normally");
    }
}

#[test]
fn a_stall_is_caught_up_at_the_time_scale() {
    for (time_scale, ticks) in [(0.5, 150), (2.0, 600), (0.0, 0)] {
        let mut desk = Desk { time_scale, ..Desk::in_mode(true, Pace::Running) };
        assert_eq!(desk.frame(5.0, MAX_DELTA, Pace::Running), ticks);
    }
}

#[test]
fn a_stall_is_dropped_while_a_second_player_has_the_keys() {
    let mut desk = Desk::launch(Progression { auto_play: Some(true), ..away(0, 60.0) }, NOW);
    desk.rig.steer(PARTNER, |steering| steering.controller = Controller::Keys);
    assert_eq!(desk.frame(10.0, 0.0, Pace::Running), 0);
}

#[test]
fn a_stall_on_auto_play_is_played_by_auto_play_however_it_ends() {
    let mut unbroken = Rig::usual().on_auto_play();
    unbroken.run(50 * 60 - 1);
    for ends_with_a_key in [false, true] {
        let mut desk = Desk::in_mode(true, Pace::Running);
        desk.rig.game.choose_auto_play(ends_with_a_key);
        desk.frame_with(50.0, MAX_DELTA, Pace::Running, Input { axis: 1.0, takes_over: true });
        assert_eq!(
            (desk.rig.hits(), desk.rig.friendship()),
            (unbroken.hits(), unbroken.friendship())
        );
        assert!(!desk.rig.game.is_idle() && desk.rig.game.progression().best_manual_volley == 0);
    }
}

#[test]
fn any_frame_rate_gives_sixty_ticks_a_second() {
    for rate in [4_u32, 5, 30, 60, 75, 144, 1000] {
        let (mut game, delta) = (Game::default(), f64::from(1.0 / rate as f32));
        let frame = |index| Frame {
            now: NOW + f64::from(index) * delta,
            delta,
            time_scale: 1.0,
            pace: Pace::Running,
        };
        let ticks: u64 = (0..10 * rate).map(|index| game.pass_time(frame(index)).live).sum();
        assert_eq!(ticks, 600, "at {rate} frames a second");
    }
}

#[test]
fn a_restore_keeps_the_pay_for_a_sleep_once() {
    let mut desk = Desk::in_mode(false, Pace::Waiting);
    let before = desk.rig.game.snapshot();
    desk.frame(7200.0, 0.0, Pace::Waiting);
    let after = desk.rig.game.snapshot();
    for snapshot in [&before, &before, &after] {
        desk.rig.game.restore(snapshot).unwrap();
        assert_eq!(desk.rig.friendship(), 7200.0);
    }
}

#[test]
fn a_restore_keeps_all_that_an_absence_gave_and_earns_no_page_twice() {
    let mut catalog = friends::catalog_with_levels(&[100, i64::MAX]);
    let feat =
        Feat { id: "night".into(), metric: FeatMetric::SecondsAway, amount: 1, ..Feat::default() };
    catalog.add_feat(feat).unwrap();
    let mut desk = Desk::in_mode(true, Pace::Waiting);
    desk.rig.game.set_catalog(Some(catalog));
    let before = desk.rig.game.snapshot();
    let game = &mut desk.rig.game;
    game.progression_mut().last_quit_at = NOW as i64 - 3600;
    game.collect_offline(NOW);
    let study = AwayStudy::new(game, game.next_absence().unwrap()).unwrap();
    game.count_absence(study.play(&Progress::default()).unwrap().report);
    let (given, checksum, after) = (game.progression().clone(), game.checksum(), game.snapshot());
    assert!(given.soul_balance == 3600 && given.volleys_with("f0") > 0 && given.pages.len() == 1);
    for snapshot in [&before, &before, &after] {
        desk.rig.game.restore(snapshot).unwrap();
        assert_eq!((desk.rig.game.progression(), desk.rig.game.checksum()), (&given, checksum));
    }
    desk.rig.run(36_000);
    assert!(!desk.rig.other_events.iter().any(|event| matches!(event, Event::PageEarned(_))));
}

#[test]
fn a_snapshot_from_another_machine_is_not_given_this_ones_launch_pay() {
    let [sender, mut receiver] =
        [60, 3600].map(|seconds| Desk::launch(away(seconds, 60.0), NOW).rig);
    receiver.game.restore(&sender.game.snapshot()).unwrap();
    assert_eq!(receiver.game.checksum(), sender.game.checksum());
}

#[test]
fn a_restart_is_paid_but_gets_no_report_and_an_absence_that_pays_nothing_is_still_told() {
    for (seconds, rate, outcome) in
        [(59, 60.0, (59.0, 0)), (60, 60.0, (60.0, 1)), (600, 0.0, (0.0, 0))]
    {
        let desk = Desk::launch(away(seconds, rate), NOW);
        let waiting = desk.rig.game.progression().absences.waiting.len();
        assert_eq!((desk.seconds_away(), (desk.rig.friendship(), waiting)), (seconds, outcome));
    }
}

#[test]
fn a_paused_game_that_is_awake_earns_nothing() {
    let mut desk = Desk::in_mode(true, Pace::Paused);
    (0..4 * 3600).for_each(|_| _ = desk.frame(0.25, 0.25, Pace::Paused));
    desk.frame(0.0, 0.0, Pace::Running);
    assert_eq!(desk.seconds_used(), 0.0);
}

#[test]
fn a_date_has_the_offset_that_held_then_and_a_day_turns_at_local_midnight() {
    let berlin = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
    let newfoundland = TimeZone::posix("NST3:30").unwrap();
    // 25 October 2026, 00:30 in Berlin, and the midnights of that day in UTC.
    let (autumn, midnight) = (1_792_881_000, 1_792_886_400);
    assert_eq!([autumn, autumn + 86_400].map(|time| utc_offset(&berlin, time)), [7200, 3600]);
    for (zone, turn) in [(&berlin, midnight - 7200), (&newfoundland, midnight + 12_600)] {
        assert_eq!([turn - 1, turn].map(|time| day_number(zone, time)), [20_750, 20_751]);
    }
    assert!(day_number(&berlin, i64::MIN) < day_number(&berlin, i64::MAX));
}

#[derive(Debug, Clone)]
enum Happening {
    Frame(f64, Pace),
    /// The engine reports this one a frame late.
    StallMidFrame(f64),
    Choose(bool),
    StandIn(bool),
    Autosave,
    /// The process dies, and starts again this many seconds later.
    Kill(f64),
    ClockSetBack(f64),
}

fn happenings() -> impl Strategy<Value = Vec<Happening>> {
    let seconds = || prop_oneof![0.0..0.5, 0.0..70.0, 0.0..5000.0];
    let pace = prop::sample::select(&[Pace::Running, Pace::Running, Pace::Waiting, Pace::Paused]);
    let happening = prop_oneof![
        6 => (seconds(), pace).prop_map(|(seconds, pace)| Happening::Frame(seconds, pace)),
        1 => (1.0..70.0).prop_map(Happening::StallMidFrame),
        1 => any::<bool>().prop_map(Happening::Choose),
        1 => any::<bool>().prop_map(Happening::StandIn),
        2 => Just(Happening::Autosave),
        1 => seconds().prop_map(Happening::Kill),
        1 => seconds().prop_map(Happening::ClockSetBack),
    ];
    prop::collection::vec(happening, 1..80)
}

/// What can happen to an absence, besides the passing of time.
#[derive(Debug, Clone)]
enum Errand {
    Time(Happening),
    /// A thread sets out on the next absence.
    Start,
    /// The oldest thread comes back, even one from before a reset.
    Finish,
    Buy(&'static str),
    Export,
    Import,
    Reset,
}

fn errands() -> impl Strategy<Value = Vec<Errand>> {
    let seconds = || prop_oneof![0.0..3.0, 61.0..400.0];
    let errand = prop_oneof![
        3 => seconds().prop_map(|seconds| Errand::Time(Happening::Frame(seconds, Pace::Waiting))),
        2 => seconds().prop_map(|seconds| Errand::Time(Happening::Kill(seconds))),
        2 => Just(Errand::Time(Happening::Autosave)),
        4 => Just(Errand::Start),
        4 => Just(Errand::Finish),
        1 => prop::sample::select(&["ball", "fair", "kinder"]).prop_map(Errand::Buy),
        1 => prop::sample::select(vec![Errand::Export, Errand::Import, Errand::Reset]),
    ];
    prop::collection::vec(errand, 1..60)
}

/// What one line of saves has been paid for and has counted, kept apart from the game's own lists.
#[derive(Debug, Clone, Copy, Default)]
struct Ledger {
    seconds_paid: i64,
    seconds_counted: i64,
    volleys: i64,
    best: i64,
}

impl Ledger {
    fn count(&mut self, game: &mut Game, study: AwayStudy) {
        let report = study.play(&Progress::default()).unwrap().report;
        if game.count_absence(report.clone()) {
            self.seconds_counted += report.absence.seconds_away;
            self.volleys += report.rallies.hits / 20;
            self.best = self.best.max(report.rallies.longest);
        }
    }
}

proptest! {
    #![proptest_config(seeded(amount("AWAY_CASES", 500)))]

    #[test]
    fn each_paid_second_is_played_and_counted_once_whenever_the_process_dies(story in errands()) {
        let new_game = away(0, 60.0);
        let launch = |progression, now| {
            let mut desk = Desk::launch(progression, now);
            // One endless level, so that each absence gives the partner its full share.
            desk.rig.game.set_catalog(Some(friends::catalog_with_levels(&[i64::MAX])));
            desk
        };
        let save = |desk: &Desk, ledger| (encode(&desk.rig.game.progression_to_save(desk.now)).unwrap(), ledger);
        let (mut desk, mut ledger) = (launch(new_game.clone(), NOW), Ledger::default());
        let (mut file, mut export, mut threads) = (save(&desk, ledger), save(&desk, ledger), Vec::new());
        let start = |game: &Game| game.next_absence().map(|next| AwayStudy::new(game, next).unwrap());
        for errand in story {
            desk.rig.other_events.clear();
            let game = &mut desk.rig.game;
            match errand {
                Errand::Time(Happening::Frame(seconds, pace)) => _ = desk.frame(seconds, 0.0, pace),
                Errand::Time(Happening::Kill(seconds)) => {
                    (desk, ledger) = (launch(decode(&file.0).unwrap(), desk.now + seconds), file.1);
                    threads.clear();
                }
                Errand::Time(_) => file = save(&desk, ledger),
                Errand::Start => threads.extend(start(game)),
                Errand::Finish if threads.is_empty() => {}
                Errand::Finish => ledger.count(game, threads.remove(0)),
                Errand::Buy(id) => _ = game.buy(id),
                Errand::Export => export = save(&desk, ledger),
                Errand::Import => {
                    game.load(decode(&export.0).unwrap());
                    ledger = export.1;
                }
                Errand::Reset => {
                    game.load(new_game.clone());
                    ledger = Ledger::default();
                }
            }
            ledger.seconds_paid += Some(desk.seconds_away()).filter(|&seconds| seconds >= 60).unwrap_or(0);
            let progression = desk.rig.game.progression();
            let waiting: i64 = progression.absences.waiting.iter().map(|each| each.seconds_away).sum();
            prop_assert_eq!(ledger.seconds_counted + waiting, ledger.seconds_paid);
            prop_assert_eq!((progression.volleys_with("f0"), progression.best_away_volley), (ledger.volleys, ledger.best));
        }
        for _ in 0..desk.rig.game.progression().absences.waiting.len() {
            let study = start(&desk.rig.game).unwrap();
            ledger.count(&mut desk.rig.game, study);
        }
        prop_assert_eq!(ledger.seconds_counted, ledger.seconds_paid);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn each_second_is_used_at_most_once_and_a_stall_never_plays_a_paddle_that_cannot_move(story in happenings()) {
        let mut desk = Desk::launch(away(0, 60.0), NOW);
        // A save, with the seconds that had been used when it was written.
        let save = |desk: &Desk, earlier: f64| {
            (encode(&desk.rig.game.progression_to_save(desk.now)).unwrap(), earlier + desk.seconds_used())
        };
        let (mut file, mut used_earlier, mut passed, mut launches) = (save(&desk, 0.0), 0.0, 0.0, 0.0);
        for happening in story {
            let before = desk.rig.game.progression().clone();
            let (by_hand_before, away_before) = (desk.ticks_by_hand, desk.seconds_away());
            let is_stall = matches!(happening, Happening::Frame(1.0.., _) | Happening::StallMidFrame(_));
            match happening {
                Happening::Frame(seconds, pace) => {
                    passed += seconds;
                    desk.frame(seconds, seconds.min(MAX_DELTA), pace);
                }
                Happening::StallMidFrame(seconds) => {
                    passed += seconds + 2.0 * TICK;
                    desk.frame(seconds + TICK, TICK, Pace::Running);
                    desk.frame(TICK, MAX_DELTA, Pace::Running);
                }
                Happening::Choose(is_idle) => desk.rig.game.choose_auto_play(is_idle),
                Happening::StandIn(is_on) => desk.rig.steer(PLAYER, |steering| steering.standing_in = is_on),
                Happening::Autosave => file = save(&desk, used_earlier),
                Happening::Kill(seconds) => {
                    (passed, launches, used_earlier) = (passed + seconds, launches + 1.0, file.1);
                    let loaded = decode(&file.0).unwrap();
                    let owed = ((desk.now + seconds) as i64 - loaded.last_quit_at).min(28_800);
                    desk = Desk::launch(loaded, desk.now + seconds);
                    prop_assert_eq!(desk.seconds_away(), owed.max(0));
                    file = save(&desk, used_earlier);
                }
                Happening::ClockSetBack(seconds) => {
                    prop_assert_eq!(desk.frame(-seconds, 0.0, Pace::Running), 0);
                    prop_assert_eq!(desk.rig.game.progression(), &before);
                }
            }
            if is_stall {
                let by_hand = desk.ticks_by_hand - by_hand_before;
                prop_assert!(by_hand <= 3, "{by_hand} ticks of a stall were played by hand");
                // Of those few ticks, one may bring a hit at the full rate.
                let after = desk.rig.game.progression();
                let hits = after.lifetime_hits - before.lifetime_hits;
                let was_away = desk.seconds_away() > away_before;
                prop_assert!(was_away || after.soul_balance - before.soul_balance <= hits / 2 + 2);
            }
            // A stamp is in whole seconds, so one launch can be out by a fraction of one.
            // The last gap may have been rounded up by a quarter.
            prop_assert!(used_earlier + desk.seconds_used() <= passed + launches + 0.251);
        }
    }

    #[test]
    fn auto_play_keeps_up_with_the_wall_through_any_short_stalls(
        frames in prop::collection::vec((0.001..55.0_f64, 0.0..=1.0), 1..20),
    ) {
        let mut desk = Desk::in_mode(true, Pace::Running);
        for (seconds, share) in frames {
            desk.frame(seconds, seconds.min(2.0) * share, Pace::Running);
        }
        prop_assert!((desk.seconds_used() - (desk.now - NOW)).abs() < 0.27);
        prop_assert_eq!(desk.seconds_away(), 0);
    }
}
