//! A simulated player who buys the cheapest item as soon as possible, and uses the best venue owned.
//! Each day the game is open on auto-play for two hours, and then away for eight.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::{Arrival, DAY_SECONDS, Step, Stop, items, on_all_cores, report};
use crate::TICKS_PER_SECOND;
use crate::court::ArcRule;
use crate::economy::Item;
use crate::game::{Game, Gap};
use crate::study::{AwayStudy, Progress, RateStudy};

const OPEN_MINUTES: u64 = 120;
const AWAY_SECONDS: i64 = DAY_SECONDS as i64 - 60 * OPEN_MINUTES as i64;
const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// A shop that takes longer is reported as unfinished.
const MAX_DAYS: u64 = 365;
/// With nothing left to buy, the run ends after ten days without a new page.
const PATIENCE_SECONDS: f64 = 10.0 * DAY_SECONDS;
const FIRST_PURCHASE_SEEDS: u64 = 100;
/// Another venue must earn this much more before the buyer moves, so that noise does not cause a move.
const MOVE_MARGIN: f64 = 1.03;

pub(super) struct Playthrough {
    pub stops: Vec<Stop>,
    pub pages: Vec<Arrival>,
    pub unearned: Vec<Arc<str>>,
}

/// The buyer's game, and when each page was earned.
struct Buyer {
    game: Game,
    first_tick: u64,
    seconds_away: i64,
    pages: Vec<Arrival>,
}

/// `venue_seconds` is the length of the study that compares venues.
pub(super) fn play(new_game: &Game, venue_seconds: f64, progress: &Progress) -> Playthrough {
    let mut buyer = Buyer::new(new_game.clone());
    let mut stops = vec![(Step::default(), new_game.clone())];
    let mut wanted = cheapest(new_game);
    for minute in 1..=MAX_DAYS * OPEN_MINUTES {
        let end = buyer.first_tick + minute * MINUTE;
        while let Some((item, _)) = wanted.take_if(|(_, price)| buyer.play_until(*price, end)) {
            if buyer.game.buy(&item.id).is_err() {
                break;
            }
            move_to_best_venue(&mut buyer.game, venue_seconds);
            buyer.note_pages();
            RateStudy::catch_up(&mut buyer.game);
            let (game, seconds) = (buyer.game.clone(), buyer.seconds());
            let idle_rates = vec![game.progression().idle_fp_per_minute];
            stops.push((Step { seconds, idle_rates, ..Step::bought(&item, &game) }, game));
            progress.done.fetch_add(1, Relaxed);
            wanted = cheapest(&buyer.game);
        }
        let (step, _) = stops.last_mut().expect("it starts with the new game");
        let last_news = buyer.pages.last().map_or(0.0, |page| page.seconds).max(step.seconds);
        let awaits_page = unearned(&buyer.game).next().is_some()
            && buyer.seconds() - last_news < PATIENCE_SECONDS;
        if (wanted.is_none() && !awaits_page) || progress.is_cancelled.load(Relaxed) {
            break;
        }
        buyer.play_until(i64::MAX, end);
        RateStudy::catch_up(&mut buyer.game);
        step.idle_rates.push(buyer.game.progression().idle_fp_per_minute);
        if minute % OPEN_MINUTES == 0 {
            buyer.spend_night();
        }
    }
    progress.done.fetch_add(1, Relaxed);
    Playthrough { stops, unearned: unearned(&buyer.game).collect(), pages: buyer.pages }
}

impl Buyer {
    fn new(game: Game) -> Self {
        Self { first_tick: game.court().ticks(), game, seconds_away: 0, pages: Vec::new() }
    }

    /// The paid time so far, open or away.
    fn seconds(&self) -> f64 {
        let open = (self.game.court().ticks() - self.first_tick) / u64::from(TICKS_PER_SECOND);
        (open as i64 + self.seconds_away) as f64
    }

    /// Returns whether the balance reached `price` by the tick `end`.
    fn play_until(&mut self, price: i64, end: u64) -> bool {
        let rule = self.game.venue_rule();
        let rule = rule.as_deref().map(|rule| rule as &dyn ArcRule);
        while self.game.progression().soul_balance < price && self.game.court().ticks() < end {
            self.game.play(end - self.game.court().ticks(), &[], rule);
            self.note_pages();
        }
        self.game.progression().soul_balance >= price
    }

    fn spend_night(&mut self) {
        self.game.finish_rally();
        self.seconds_away += AWAY_SECONDS;
        self.game.pay_absence(Gap { seconds: AWAY_SECONDS, ended_at: self.seconds() as i64 });
        let study = self.game.next_absence().map(|absence| AwayStudy::new(&self.game, absence));
        if let Some(night) = study.and_then(|study| study.ok()?.play(&Progress::default())) {
            self.game.count_absence(night.report);
        }
        self.note_pages();
    }

    fn note_pages(&mut self) {
        while self.game.take_event().is_some() {}
        for (feat, _) in &self.game.progression().pages[self.pages.len()..] {
            self.pages.push(Arrival { feat: feat.clone(), seconds: self.seconds() });
        }
    }
}

fn unearned(game: &Game) -> impl Iterator<Item = Arc<str>> {
    game.open_feats().filter(|feat| !feat.metric.needs_hand()).map(|feat| feat.id.clone())
}

/// In seconds, up to one day's open time.
pub(super) fn slowest_first_purchase(new_game: &Game, progress: &Progress) -> f64 {
    let (price, start) =
        (cheapest(new_game).map_or(0, |(_, price)| price), new_game.court().ticks());
    let seeds = (0..FIRST_PURCHASE_SEEDS).take_while(|_| !progress.is_cancelled.load(Relaxed));
    let ticks = seeds.map(|seed| {
        let mut buyer = Buyer::new(new_game.clone());
        buyer.game.reseed(new_game.seed().wrapping_add(seed));
        buyer.play_until(price, start + OPEN_MINUTES * MINUTE);
        buyer.game.court().ticks() - start
    });
    ticks.max().unwrap_or(0) as f64 / f64::from(TICKS_PER_SECOND)
}

fn cheapest(game: &Game) -> Option<(Item, i64)> {
    let (item, price) = game.catalog()?.cheapest(game.progression())?;
    Some((item.clone(), price))
}

fn move_to_best_venue(game: &mut Game, seconds: f64) {
    let owned = items(game).iter().filter(|item| item.is_owned_venue(game.progression()));
    let ids: Vec<_> = owned.map(|item| item.id.clone()).collect();
    if ids.len() < 2 {
        return;
    }
    let incomes = on_all_cores(&ids, |id| {
        let margin = if game.venue() == Some(id) { MOVE_MARGIN } else { 1.0 };
        game.with_item(id)
            .map_or(0.0, |there| margin * report(&there, seconds, true).friendship_per_minute)
    });
    if let Some((id, _)) = ids.iter().zip(incomes).max_by(|a, b| a.1.total_cmp(&b.1)) {
        // An unplayable venue earns nothing, so it is never the best.
        _ = game.choose_venue(id);
    }
}
