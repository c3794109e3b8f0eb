//! Simulates a whole game, to the last purchase and the last page, with a study after each purchase.
//!
//! The first purchase order, `buyer`, is played in full and so has timings. The others come from
//! `shuffled`, and sample the other states that a player can reach. `builder` is a campaign of its
//! own, for a player who arranges toys, and `trials` compares layouts for it.

mod builder;
mod buyer;
mod shuffled;
mod trials;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::Serialize;

pub use builder::{Builder, Building, Finds};

use super::{Progress, Report, Study};
use crate::court::CourtError;
use crate::economy::{Catalog, Item, LineUp, Progression};
use crate::game::{Game, Storage};

/// The paid time of a simulated day: two hours open and eight away.
pub const DAY_SECONDS: f64 = 10.0 * 3600.0;

#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub random_orders: usize,
    /// The length of the study after each purchase. It is halved for the random orders, whose
    /// incomes are not compared. Studies of an unattended paddle use an eighth of it.
    pub seconds: f64,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Outcome {
    /// For each order, the new game and then each purchase.
    pub orders: Vec<Vec<Step>>,
    /// The ids of the items that the buyer never finished buying.
    pub unbought: Vec<Arc<str>>,
    /// The pages that the buyer earned, in order.
    pub pages: Vec<Arrival>,
    /// The new rules that it met, in order.
    pub rules: Vec<Rule>,
    /// The ids of the feats that auto-play can earn, but did not.
    pub unearned: Vec<Arc<str>>,
    /// The longest time to the first purchase, over many seeds.
    pub first_purchase_seconds: f64,
    /// With everything bought, the pay for one rally of 100 divided by the pay for ten of 10.
    pub long_rally_ratio: f64,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Step {
    /// Empty for the new game.
    pub item: Arc<str>,
    pub level: usize,
    pub price: i64,
    /// The paid time, open or away, up to the purchase. Only the first order has it.
    pub seconds: f64,
    /// The idle rate, sampled each minute until the next purchase or rule. Only the first order has these.
    pub idle_rates: Vec<f64>,
    pub venue: Arc<str>,
    pub partner: Arc<str>,
    pub ball: Arc<str>,
    pub balls: usize,
    pub rallies: usize,
    pub median: u64,
    pub p99: u64,
    pub longest_seconds: f64,
    pub friendship_per_minute: f64,
    pub unattended_per_minute: f64,
    pub verdict: &'static str,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Arrival {
    pub feat: Arc<str>,
    /// The paid time, open or away, until the page was earned.
    pub seconds: f64,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Rule {
    /// Of an item, or of a friend who has learned an ability.
    pub id: Arc<str>,
    /// The paid time, open or away, until it arrived.
    pub seconds: f64,
}

/// A step, and the game at that point.
type Stop = (Step, Game);

/// Can be sent to another thread.
pub struct Campaign {
    new_game: Game,
    plan: Plan,
}

impl Campaign {
    /// Takes the court and the shop from `live`, and none of its progress.
    pub fn new(live: &Game, plan: Plan) -> Result<Self, CourtError> {
        let mut new_game = live.clone();
        new_game.set_storage(Storage::Writable);
        new_game.abandon_rally();
        new_game.load(Progression { auto_play: Some(true), ..Progression::default() });
        new_game.reseed(plan.seed);
        Study::new(&new_game, plan.seconds, true)?;
        Ok(Self { new_game, plan })
    }

    /// What `Progress::done` counts up to.
    pub fn steps(&self) -> u64 {
        let purchases = self.new_game.catalog().map_or(0, Catalog::purchases);
        ((purchases + 1) * (self.plan.random_orders + 2)) as u64
    }

    pub fn play(self, progress: &Progress) -> Outcome {
        let Self { new_game, plan } = &self;
        let mut rng = Pcg32::seed_from_u64(plan.seed);
        let buyer::Playthrough { stops, pages, rules, unearned } =
            buyer::play(new_game, plan.seconds / 2.0, progress);
        let mut orders = vec![stops];
        orders.extend((0..plan.random_orders).map(|_| shuffled::buy(new_game, &mut rng)));

        let end = &orders[0].last().expect("an order starts with the new game").1;
        let unbought = items(end).iter().filter(|item| !item.is_complete(end.progression()));
        let rally_pay = |length: u64| -> f64 {
            let pay = end.steady_config().pay;
            (1..=length).map(|volleys| pay.for_hit(1.0, volleys, true)).sum()
        };
        let measure_order = |(index, stops): (usize, &Vec<Stop>)| {
            let seconds = if index == 0 { plan.seconds } else { plan.seconds / 2.0 };
            on_all_cores(stops, |(step, game)| {
                let is_wanted = !progress.is_cancelled.load(Relaxed);
                let step =
                    if is_wanted { measure(step, game, seconds, plan) } else { step.clone() };
                progress.done.fetch_add(1, Relaxed);
                step
            })
        };
        Outcome {
            orders: orders.iter().enumerate().map(measure_order).collect(),
            unbought: unbought.map(|item| item.id.clone()).collect(),
            pages,
            rules,
            unearned,
            first_purchase_seconds: buyer::slowest_first_purchase(new_game, progress),
            long_rally_ratio: rally_pay(100) / (10.0 * rally_pay(10)),
        }
    }
}

impl Step {
    /// For the purchase of `item` that `game` has just made.
    fn bought(item: &Item, game: &Game) -> Self {
        let level = item.level(game.progression());
        Self { item: item.id.clone(), level, price: item.prices[level - 1], ..Self::default() }
    }
}

fn items(game: &Game) -> &[Item] {
    game.catalog().map_or(&[], |catalog| catalog.items())
}

/// Empty for a game that cannot be played.
fn report(game: &Game, seconds: f64, auto_play: bool) -> Report {
    let study = Study::in_venue(game, seconds, auto_play);
    study.map(|study| study.play(&Progress::default())).unwrap_or_default()
}

fn measure(step: &Step, game: &Game, seconds: f64, plan: &Plan) -> Step {
    // Reseed, because the studies that chose the venue used the game's seed and would bias this one.
    let game = &mut game.clone();
    game.reseed(!game.seed());
    let found = report(game, seconds, true);
    let LineUp { venue, ball, partner, .. } = game.line_up();
    Step {
        venue,
        partner,
        ball,
        balls: found.balls,
        rallies: found.lengths.len(),
        median: found.percentile(50),
        p99: found.percentile(99),
        longest_seconds: found.longest_seconds,
        friendship_per_minute: found.friendship_per_minute,
        unattended_per_minute: report(game, plan.seconds / 8.0, false).friendship_per_minute,
        verdict: found.verdict().name(),
        ..step.clone()
    }
}

/// The results come in the order of `jobs`, so the number of cores changes nothing.
fn on_all_cores<T: Sync, R: Send + Sync>(jobs: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (next, results) =
        (AtomicUsize::new(0), Vec::from_iter(jobs.iter().map(|_| OnceLock::new())));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(jobs.len()) {
            scope.spawn(|| {
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for index in claims.take_while(|&index| index < jobs.len()) {
                    results[index].get_or_init(|| work(&jobs[index]));
                }
            });
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
