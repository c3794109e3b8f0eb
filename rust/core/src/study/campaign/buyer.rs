//! A simulated player who buys the cheapest item as soon as possible, and uses the best venue owned.
//! Each day the game is open on auto-play for two hours, and then away for eight.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::{Arrival, DAY_SECONDS, Rule, Step, Stop, items, on_all_cores, report};
use crate::TICKS_PER_SECOND;
use crate::court::ArcRule;
use crate::economy::Item;
use crate::game::{Game, Gap};
use crate::study::{AwayStudy, Progress, RateStudy};

pub(super) const OPEN_MINUTES: u64 = 120;
const AWAY_SECONDS: i64 = DAY_SECONDS as i64 - 60 * OPEN_MINUTES as i64;
const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// A shop that takes longer is reported as unfinished.
pub(super) const MAX_DAYS: u64 = 365;
/// With nothing left to buy, the run ends after ten days without a new page.
const PATIENCE_SECONDS: f64 = 10.0 * DAY_SECONDS;
const FIRST_PURCHASE_SEEDS: u64 = 100;
/// Another venue must earn this much more before the buyer moves, so that noise does not cause a move.
const MOVE_MARGIN: f64 = 1.03;

pub(super) struct Playthrough {
    pub stops: Vec<Stop>,
    pub pages: Vec<Arrival>,
    pub rules: Vec<Rule>,
    pub unearned: Vec<Arc<str>>,
}

/// The buyer's game, and when each page and each new rule arrived.
pub(super) struct Buyer {
    pub game: Game,
    first_tick: u64,
    seconds_away: i64,
    /// The shop has refused the cheapest item.
    is_stuck: bool,
    pages: Vec<Arrival>,
    pub rules: Vec<Rule>,
}

/// `venue_seconds` is the length of the study that compares venues.
pub(super) fn play(new_game: &Game, venue_seconds: f64, progress: &Progress) -> Playthrough {
    let mut buyer = Buyer::new(new_game.clone());
    let mut stops = vec![(Step::default(), new_game.clone())];
    for minute in 1..=MAX_DAYS * OPEN_MINUTES {
        while let Some(step) = buyer.buy_by(minute) {
            // Other purchases do about the same in every venue.
            if items(new_game).iter().any(|item| item.id == step.item && is_rule(item)) {
                move_to_best_venue(&mut buyer.game, venue_seconds);
            }
            buyer.note_pages();
            RateStudy::catch_up(&mut buyer.game);
            let idle_rates = vec![buyer.game.progression().idle_fp_per_minute];
            stops.push((Step { idle_rates, ..step }, buyer.game.clone()));
            progress.done.fetch_add(1, Relaxed);
        }
        let (step, _) = stops.last_mut().expect("it starts with the new game");
        let last_news = buyer.pages.last().map_or(0.0, |page| page.seconds).max(step.seconds);
        let awaits_page = unearned(&buyer.game).next().is_some()
            && buyer.seconds() - last_news < PATIENCE_SECONDS;
        if (buyer.is_done() && !awaits_page) || progress.is_cancelled.load(Relaxed) {
            break;
        }
        RateStudy::catch_up(&mut buyer.game);
        // A friend's new ability makes it another court than the one that this step measures.
        if buyer.rules.last().is_none_or(|rule| rule.seconds <= step.seconds) {
            step.idle_rates.push(buyer.game.progression().idle_fp_per_minute);
        }
        if minute % OPEN_MINUTES == 0 {
            buyer.spend_night();
        }
    }
    progress.done.fetch_add(1, Relaxed);
    let Buyer { game, pages, rules, .. } = buyer;
    Playthrough { stops, unearned: unearned(&game).collect(), pages, rules }
}

impl Buyer {
    pub fn new(game: Game) -> Self {
        let (first_tick, pages, rules) = (game.court().ticks(), Vec::new(), Vec::new());
        Self { first_tick, game, seconds_away: 0, pages, rules, is_stuck: false }
    }

    /// Plays until it can buy the cheapest item, and buys it. `None` at the end of that open minute.
    pub fn buy_by(&mut self, minute: u64) -> Option<Step> {
        let (end, wanted) = (self.first_tick + minute * MINUTE, cheapest(&self.game));
        let price =
            wanted.as_ref().filter(|_| !self.is_stuck).map_or(i64::MAX, |&(_, price)| price);
        let can_afford = self.play_until(price, end);
        self.note_rules();
        let (item, _) = wanted.filter(|_| can_afford)?;
        self.is_stuck = self.game.buy(&item.id).is_err();
        if self.is_stuck {
            self.play_until(i64::MAX, end);
            return None;
        }
        self.note_rules();
        Some(Step { seconds: self.seconds(), ..Step::bought(&item, &self.game) })
    }

    pub fn is_done(&self) -> bool {
        self.is_stuck || cheapest(&self.game).is_none()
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

    pub fn spend_night(&mut self) {
        self.game.finish_rally();
        RateStudy::catch_up(&mut self.game);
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

    /// A rule is a toy, a ball, a venue, or the abilities of an item or a friend.
    fn note_rules(&mut self) {
        let (Some(catalog), owned) = (self.game.catalog(), self.game.progression()) else { return };
        let friends = catalog.friends_met(owned).iter();
        let skilled = friends.filter(|friend| !friend.known_abilities(owned).is_empty());
        let items = catalog.items().iter().filter(|item| is_rule(item) && item.is_owned(owned));
        for id in items.map(|item| &item.id).chain(skilled.map(|friend| &friend.id)) {
            if self.rules.iter().all(|rule| rule.id != *id) {
                self.rules.push(Rule { id: id.clone(), seconds: self.seconds() });
            }
        }
    }
}

fn is_rule(item: &Item) -> bool {
    item.is_toy || item.venue.is_some() || item.ball_kind.is_some() || !item.abilities.is_empty()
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

pub(super) fn move_to_best_venue(game: &mut Game, seconds: f64) {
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
