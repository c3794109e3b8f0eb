//! A simulated player who buys as the buyer does. Each evening it also searches for a layout that
//! pays more, and answers a wish.
//!
//! Searching is slow, so what it finds can be stored, and played again on other seeds.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::buyer::{Buyer, MAX_DAYS, OPEN_MINUTES, move_to_best_venue};
use super::trials::{self, Entry, Trial};
use super::{Campaign, Rule, Step, items, on_all_cores};
use crate::economy::{Goal, LineUp, Progression, Wish};
use crate::game::Game;
use crate::study::search::Search;
use crate::study::wish::{self, NIGHT_SECONDS};
use crate::study::{Aim, Progress, sample};

/// An evening's search is shorter than a trial's, as it starts from the evening before.
const EVENING: Search = Search { aim: Aim::Pay, steps: 150, seconds: 600.0 };
const TRIES_OF_A_WISH: usize = 3;
const MAX_WISH_HOURS: usize = 24;

/// Everything that a search found.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Finds {
    evenings: Vec<Evening>,
    entries: Vec<Entry>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Evening {
    line_up: LineUp,
    wish: Option<Wish>,
    /// The progress that the wish was made for.
    purchases: Arc<BTreeMap<String, i64>>,
    friend_volleys: BTreeMap<Arc<str>, i64>,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Building {
    /// The builder's purchases. Only their items, levels, prices and times are filled in.
    pub steps: Vec<Step>,
    pub rules: Vec<Rule>,
    /// How many times it searched, and could have had a wish.
    pub evenings: usize,
    pub wishes: Vec<Answered>,
    pub trials: Vec<Trial>,
    /// The ids of all the shop's toys.
    pub toys: Vec<Arc<str>>,
    /// `Finds` as JSON.
    pub finds: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct Answered {
    pub goal: Goal,
    pub amount: i64,
    pub venue: Arc<str>,
    /// For each try with the wish's answer, the hours that it took. `None` is more than three nights.
    pub hours: Vec<Option<usize>>,
    /// Whether the builder's own line-up met it in a night.
    pub meets_itself: bool,
}

/// Can be sent to another thread.
pub struct Builder {
    campaign: Campaign,
    finds: Option<Finds>,
}

impl Builder {
    /// What `Progress::done` counts up to.
    pub const STEPS: u64 = 3;

    /// With no `finds`, it searches first.
    pub fn new(campaign: Campaign, finds: Option<Finds>) -> Self {
        Self { campaign, finds }
    }

    pub fn play(self, progress: &Progress) -> Building {
        let Campaign { new_game, plan } = &self.campaign;
        let done = &progress.done;
        let finds = self.finds.unwrap_or_else(|| search(new_game, plan.seconds, progress));
        done.fetch_add(1, Relaxed);

        // These seeds differ from the search's, so that its luck does not count.
        let (mut game, seed) = (new_game.clone(), !plan.seed);
        game.reseed(seed);
        let mut evenings = finds.evenings.iter();
        let (steps, rules) = play_days(game, plan.seconds, progress, |_| evenings.next().cloned());
        done.fetch_add(1, Relaxed);

        let wishes = Vec::from_iter(finds.evenings.iter().zip((0..).map(|day| seed ^ day)));
        let wishes =
            on_all_cores(&wishes, |&(evening, seed)| evening.answer(new_game, seed, progress));
        let trials = trials::play(new_game, &finds.entries, plan.seconds, seed, progress);
        done.fetch_add(1, Relaxed);
        let toys = items(new_game).iter().filter(|item| item.is_toy);
        Building {
            steps,
            rules,
            evenings: finds.evenings.len(),
            wishes: wishes.into_iter().flatten().collect(),
            trials,
            toys: toys.map(|toy| toy.id.clone()).collect(),
            finds: serde_json::to_string(&finds).expect("every key is text"),
        }
    }
}

fn search(new_game: &Game, seconds: f64, progress: &Progress) -> Finds {
    let (mut rng, mut evenings) = (Pcg32::seed_from_u64(new_game.seed()), Vec::new());
    play_days(new_game.clone(), seconds, progress, |game| {
        evenings.push(Evening::search(game, evenings.len() as i64 + 1, &mut rng, progress));
        evenings.last().cloned()
    });
    Finds { evenings, entries: trials::search(new_game, progress) }
}

/// Plays until everything is bought. A wish costs this builder no income, and its gift comes the next
/// morning, so no player who searches once a day is faster.
fn play_days(
    new_game: Game,
    seconds: f64,
    progress: &Progress,
    mut plan_evening: impl FnMut(&Game) -> Option<Evening>,
) -> (Vec<Step>, Vec<Rule>) {
    let (mut buyer, mut steps) = (Buyer::new(new_game), Vec::new());
    for day in 1..=MAX_DAYS {
        for minute in (day - 1) * OPEN_MINUTES + 1..=day * OPEN_MINUTES {
            let venue = buyer.game.venue().cloned();
            steps.extend(std::iter::from_fn(|| buyer.buy_by(minute)));
            if buyer.is_done() || progress.is_cancelled.load(Relaxed) {
                return (steps, buyer.rules);
            }
            if buyer.game.venue() != venue.as_ref() {
                move_to_best_venue(&mut buyer.game, seconds / 4.0);
            }
        }
        let evening = plan_evening(&buyer.game);
        evening.iter().for_each(|evening| buyer.game.use_line_up(&evening.line_up));
        buyer.spend_night();
        let gift = buyer.game.catalog().and_then(|all| all.next_gift(buyer.game.progression()));
        if let Some((gift, _)) = gift.map(|it| it.id.clone()).zip(evening.and_then(|it| it.wish)) {
            _ = buyer.game.grant(&gift);
        }
    }
    (steps, buyer.rules)
}

impl Evening {
    /// Searches in the present venue and in the dearest one owned, and takes the better.
    fn search(game: &Game, number: i64, rng: &mut Pcg32, progress: &Progress) -> Self {
        let owned = game.progression();
        let venues = items(game).iter().filter(|item| item.is_owned_venue(owned));
        let dearest = venues.max_by_key(|venue| venue.prices.iter().max());
        let other = dearest.filter(|venue| game.venue() != Some(&venue.id));
        let starts =
            [game.clone()].into_iter().chain(other.and_then(|it| game.with_item(&it.id).ok()));
        let starts = Vec::from_iter(starts.map(|start| (start, rng.random())));
        let found = on_all_cores(&starts, |&(ref start, seed)| {
            let line_up = EVENING.run(start, &mut Pcg32::seed_from_u64(seed), progress);
            let night = sample(&start.with_line_up(&line_up), NIGHT_SECONDS, seed, progress);
            (line_up, night.friendship_per_minute)
        });
        let best = found.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let (line_up, _) = best.expect("there is the present venue");
        let takes_wishes = game.catalog().is_some_and(|catalog| catalog.wishes.max > 0);
        let wish =
            takes_wishes.then(|| wish::make(&game.with_line_up(&line_up), number, rng, progress));
        let friend_volleys = owned.friend_volleys.iter().cloned().collect();
        Self { line_up, wish: wish.flatten(), purchases: owned.purchases.clone(), friend_volleys }
    }

    fn answer(&self, new_game: &Game, seed: u64, progress: &Progress) -> Option<Answered> {
        let (wish, mut game) = (self.wish.as_ref()?, new_game.clone());
        let mut owned = Progression { purchases: self.purchases.clone(), ..Progression::default() };
        for (friend, &volleys) in &self.friend_volleys {
            owned.add_volleys_with(friend, volleys.max(0) as u64);
        }
        game.load(owned);
        let rng = &mut Pcg32::seed_from_u64(seed);
        let mut hours_for = |wish: &Wish, max| wish::hours_to_meet(wish, &game, max, rng, progress);
        let hours = (0..TRIES_OF_A_WISH).map(|_| hours_for(wish, MAX_WISH_HOURS)).collect();
        let unchanged = Wish { answer: self.line_up.clone(), ..wish.clone() };
        let meets_itself = wish.allows(&self.line_up.venue, &self.line_up.ball)
            && hours_for(&unchanged, MAX_WISH_HOURS / 3).is_some();
        let Wish { goal, amount, .. } = *wish;
        Some(Answered { goal, amount, venue: wish.answer.venue.clone(), hours, meets_itself })
    }
}
