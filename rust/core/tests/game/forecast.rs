//! Copies of a game: that they play as it would, and the idle rate that follows from them.

use idle_court_core::court;
use idle_court_core::economy::Progression;
use idle_court_core::game::{Event, Game};
use idle_court_core::study::{Progress, Study};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::friends::{among, catalog};
use crate::random;
use crate::rig::Rig;

fn rescaling(is_on: bool, rate: f64) -> Game {
    let mut catalog = catalog();
    catalog.rescales_idle_rate = is_on;
    let mut game = among(catalog, &[("ball", 1)]).game;
    game.progression_mut().idle_fp_per_minute = rate;
    game
}

fn income(game: &Game) -> f64 {
    Study::new(game, 8.0 * 3600.0, true).unwrap().play(&Progress::default()).friendship_per_minute
}

/// A run of many ticks looks ahead and skips work. A run of one tick cannot.
#[test]
fn long_runs_play_exactly_as_single_ticks_do() {
    const TICKS: u64 = 3 * 3600;
    for seed in 0..120 {
        let game = random::game(&mut Pcg32::seed_from_u64(seed), 8);
        let [mut single, mut long] = [(); 2].map(|()| Rig::of(game.clone()));
        (0..TICKS).for_each(|_| single.run(1));
        long.run(TICKS);
        assert!(long.game == single.game && long.events == single.events, "seed {seed}");

        let mut copy = Rig::of(game.unattended_copy(true).unwrap());
        (0..TICKS).for_each(|_| copy.run(1));
        let report = Study::new(&game, 180.0, true).unwrap().play(&Progress::default());
        let rallies = copy.count(|event| matches!(event, court::Event::RallyEnded { .. }));
        assert_eq!(
            (report.hits as usize, report.lengths.len(), report.friendship_per_minute),
            (copy.hits(), rallies, copy.friendship() * 60.0 / 180.0),
            "seed {seed}"
        );
    }
}

#[test]
fn the_idle_rate_follows_each_purchase_choice_and_racked_ball() {
    let changes: [fn(&mut Game); 6] = [
        |game| game.buy("kinder").unwrap(),
        |game| game.buy("ball").unwrap(),
        |game| game.buy("fair").unwrap(),
        |game| game.buy("gold").unwrap(),
        |game| game.set_balls_in_use(1),
        |game| game.choose_ball("plain").unwrap(),
    ];
    let mut game = rescaling(true, income(&rescaling(true, 0.0)));
    for (index, change) in changes.into_iter().enumerate() {
        let before = game.progression().idle_fp_per_minute;
        change(&mut game);
        let rate = game.progression().idle_fp_per_minute;
        assert!((rate / income(&game) - 1.0).abs() < 0.1, "change {index}");
        assert!((rate / before - 1.0).abs() > 0.16, "change {index}");
    }
}

#[test]
fn a_load_a_missing_rate_or_a_shop_that_does_not_ask_is_not_rescaled() {
    for (is_on, rate) in [(false, 10.0), (true, 0.0)] {
        let mut game = rescaling(is_on, rate);
        game.buy("kinder").unwrap();
        assert_eq!(game.progression().idle_fp_per_minute, rate);
    }
    let mut game = rescaling(true, 10.0);
    game.load(Progression { racked_balls: 1, ..game.progression().clone() });
    assert_eq!((game.court().balls_in_use(), game.progression().idle_fp_per_minute), (1, 10.0));
}

#[test]
fn a_longer_mean_is_moved_less_by_one_lucky_minute_and_still_comes_round() {
    let rates = [10.0, 100.0].map(|minutes| {
        let mut game = Game::without_court();
        let mut config = game.config();
        config.measures.idle_rate_minutes = minutes;
        game.set_config(config).unwrap();
        [(150, 10.0), (1, 110.0), (900, 20.0)].map(|(count, income)| {
            for _ in 0..count {
                game.award(income, true).unwrap();
                while game
                    .take_event()
                    .is_some_and(|event| matches!(event, Event::BalanceChanged(_)))
                {
                }
                assert_eq!(game.play(3600, &[], None), 3600);
            }
            game.progression().idle_fp_per_minute.round()
        })
    });
    assert_eq!(rates, [[10.0, 20.0, 20.0], [10.0, 11.0, 20.0]]);
}

#[test]
fn the_idle_rate_comes_back_to_where_it_was_by_way_of_an_empty_court_or_a_lost_ball() {
    let mut game = rescaling(true, 100.0);
    let [first, second] = [0, 1].map(|index| game.court().balls()[index].id);
    [second, first].into_iter().for_each(|id| game.change_court(|court| court.store(id)));
    game.set_balls_in_use(2);
    game.remove_ball(second);
    game.choose_partner("f0").unwrap();
    assert!((game.progression().idle_fp_per_minute - 100.0).abs() < 1e-9);
}
