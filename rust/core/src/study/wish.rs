//! Makes wishes that a simulated night has met, and replaces any that can no longer be met.

use std::sync::atomic::Ordering::Relaxed;

use enum_map::Enum;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::search::Search;
use super::{Aim, Progress, sample};
use crate::economy::{Goal, Item, LineUp, Wish};
use crate::game::{Game, WishNews};

pub(super) const NIGHT_SECONDS: f64 = 8.0 * 3600.0;
const HOUR: f64 = 3600.0;
/// A wish asks for the score of the answer's sixth best rally in a night. Another night then fails
/// to reach it about one time in 2 to the power of 6.
const RANK: usize = 5;
/// A wish needs a new layout if it asks for this much more than the player's own reached in a night.
const MARGIN: f64 = 1.1;
const TRIES: usize = 5;
const SEARCH_STEPS: usize = 200;
const SEARCH_SECONDS: f64 = 300.0;
/// A wish is impossible if its answer does not meet it in this many hours.
const PATIENCE_HOURS: usize = 24;

/// Can be sent to another thread.
pub struct WishStudy {
    game: Game,
    unchecked: Vec<Wish>,
    is_due: bool,
}

impl WishStudy {
    pub fn new(live: &Game) -> Self {
        let unchecked = live.unchecked_wishes().cloned().collect();
        Self { game: live.clone(), unchecked, is_due: live.is_wish_due() }
    }

    /// For `Game::finish_wish_study`. The result of a cancelled study must not be used.
    pub fn play(self, progress: &Progress) -> WishNews {
        let Self { game, unchecked, is_due } = self;
        let rng = &mut Pcg32::seed_from_u64(game.seed() ^ game.now() as u64);
        let mut news =
            WishNews { purchases: game.progression().purchases.clone(), ..WishNews::default() };
        for old in unchecked {
            if hours_to_meet(&old, &game, PATIENCE_HOURS, rng, progress).is_none() {
                let new = make(&game, old.number, rng, progress);
                news.has_failed |= new.is_none();
                news.replacements.extend(new);
            }
        }
        if is_due {
            news.new = make(&game, game.progression().wishes.next_number(), rng, progress);
            news.has_failed |= news.new.is_none();
        }
        news
    }
}

/// How many hours `wish`'s answer takes to meet it. `None` if that is more than `max_hours`.
pub(super) fn hours_to_meet(
    wish: &Wish,
    game: &Game,
    max_hours: usize,
    rng: &mut Pcg32,
    progress: &Progress,
) -> Option<usize> {
    let game = with_every_ball(game, &wish.answer);
    let LineUp { venue, ball, .. } = game.line_up();
    let mut hours = (1..=max_hours).take_while(|_| !progress.is_cancelled.load(Relaxed));
    let is_met =
        |_: &usize| sample(&game, HOUR, rng.random(), progress).best(wish.goal, 0) >= wish.amount;
    wish.allows(&venue, &ball).then(|| hours.find(is_met))?
}

/// Goals take turns by `number`, and no venue has two wishes for one goal.
///
/// It looks for a wish that needs a new layout. A good layout is hard to beat, so failing that it
/// takes one that needs another venue or ball.
pub(super) fn make(game: &Game, number: i64, rng: &mut Pcg32, progress: &Progress) -> Option<Wish> {
    let (present, mut elsewhere) = (game.line_up(), None);
    for attempt in (0..TRIES).take_while(|_| !progress.is_cancelled.load(Relaxed)) {
        let goal = Goal::from_usize((number.unsigned_abs() as usize + attempt + 1) % Goal::LENGTH);
        let start = random_start(game, rng)?;
        let is_twin = |other: &Wish| {
            (other.number != number && other.goal == goal)
                && other.answer.venue == start.line_up().venue
        };
        if game.progression().wishes.waiting.iter().any(is_twin) {
            continue;
        }
        let Some((amount, answer)) = find_amount(&start, goal, rng, progress) else { continue };
        let needs_ball = answer.ball != present.ball;
        let wish = Wish { number, goal, amount, answer, needs_ball, ..Wish::default() };
        if is_beyond(&wish, &start, rng, progress) {
            return Some(wish);
        }
        if !wish.allows(&present.venue, &present.ball) {
            elsewhere.get_or_insert(wish);
        }
    }
    elsewhere
}

/// A searched layout, and a score that it reaches in a night.
fn find_amount(
    start: &Game,
    goal: Goal,
    rng: &mut Pcg32,
    progress: &Progress,
) -> Option<(i64, LineUp)> {
    let unracked = with_every_ball(start, &start.line_up());
    let search = Search { aim: aim_for(goal), steps: SEARCH_STEPS, seconds: SEARCH_SECONDS };
    let answer = search.run(&unracked, rng, progress);
    let night = sample(&unracked.with_line_up(&answer), NIGHT_SECONDS, rng.random(), progress);
    let amount = round_down(night.best(goal, RANK));
    (amount > 1).then_some((amount, answer))
}

/// Whether `start`'s own layout falls short of `wish` in a night, with or without its rack.
fn is_beyond(wish: &Wish, start: &Game, rng: &mut Pcg32, progress: &Progress) -> bool {
    let unracked = with_every_ball(start, &start.line_up());
    let has_rack = start.court().balls_in_use() < unracked.court().balls_in_use();
    let mut falls_short = |game| {
        let best = sample(game, NIGHT_SECONDS, rng.random(), progress).best(wish.goal, 0);
        wish.amount as f64 >= MARGIN * best as f64
    };
    falls_short(&unracked) && (!has_rack || falls_short(start))
}

/// A copy in a random venue, with the player's layout there. Half the time it has a random ball too.
fn random_start(game: &Game, rng: &mut Pcg32) -> Option<Game> {
    let (items, mut start) = (game.catalog()?.items(), game.with_line_up(&game.line_up()));
    let owned = |is_owned: fn(&Item, &_) -> bool| {
        Vec::from_iter(items.iter().filter(|item| is_owned(item, game.progression())))
    };
    if let Some(venue) = owned(Item::is_owned_venue).choose(rng) {
        _ = start.choose_venue(&venue.id);
    }
    if let Some(ball) = owned(Item::is_owned_ball).choose(rng).filter(|_| rng.random()) {
        _ = start.choose_ball(&ball.id);
    }
    Some(start)
}

/// An answer has no ball on the rack.
fn with_every_ball(game: &Game, line_up: &LineUp) -> Game {
    let mut game = game.with_line_up(line_up);
    game.set_balls_in_use(game.court().balls().len());
    game
}

fn aim_for(goal: Goal) -> Aim {
    match goal {
        Goal::Chain => Aim::Chain,
        Goal::Rally => Aim::Height,
        Goal::Pay => Aim::Pay,
    }
}

/// To two significant digits.
fn round_down(score: i64) -> i64 {
    let unit = 10_i64.pow(score.max(1).ilog10().saturating_sub(1));
    score / unit * unit
}
