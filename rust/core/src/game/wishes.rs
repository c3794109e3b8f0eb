//! Says when wishes need a study, takes its results, and follows progress toward each wish.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Event, Game, Storage};
use crate::economy::{AwayReport, BuyError, Scope, Scores, Wish, WishRules};

/// A chain needs two toys, and with fewer there is little to arrange.
const TOYS_FOR_A_WISH: usize = 2;
/// After a study that found no wish, unless something is bought sooner.
const RETRY_SECONDS: u64 = 3600;

type Purchases = Arc<BTreeMap<String, i64>>;

/// What a study of the wishes found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct WishNews {
    /// What was owned in the study.
    pub(crate) purchases: Purchases,
    /// Each takes the place of the wish with its number.
    pub(crate) replacements: Vec<Wish>,
    pub(crate) new: Option<Wish>,
    /// A wish was wanted, and none was found.
    pub(crate) has_failed: bool,
}

/// Not saved, so each launch checks the wishes against that release's content.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Checks {
    /// What was owned in the last study.
    purchases: Option<Purchases>,
    /// In Unix seconds, when that study ended, if it failed.
    failed_at: Option<i64>,
}

impl Game {
    /// Whether a wish is due, or one that waits has not been checked since the last purchase. Waiting
    /// absences go first, as one may meet a wish.
    pub fn wants_wish_study(&self) -> bool {
        let is_open = self.wish_rules().max > 0
            && self.storage == Storage::Writable
            && self.next_absence().is_none();
        // It waits for a pause in the changes, unless a script makes them all the time.
        let is_calm = self.has_edit_lasted() || self.is_study_blind();
        is_open
            && is_calm
            && self.can_rally()
            && (self.is_wish_due() || self.unchecked_wishes().any(|_| true))
    }

    /// Ignores a study of other purchases. Returns whether any wish was made.
    pub fn finish_wish_study(&mut self, news: WishNews) -> bool {
        if news.purchases != self.progression().purchases {
            return false;
        }
        let (rules, made_at, events) = (self.wish_rules(), self.now(), self.events.len());
        let wishes = &mut self.state.progression.wishes;
        for new in news.replacements {
            let mut open = Arc::make_mut(&mut wishes.waiting).iter_mut().filter(|it| !it.is_met());
            if let Some(old) = open.find(|old| old.number == new.number) {
                self.events.push_back(Event::WishMade(new.number));
                *old = Wish { made_at, ..new };
            }
        }
        if let Some(new) = news.new.filter(|_| wishes.is_due(rules, made_at)) {
            wishes.add(Wish { made_at, ..new }, rules);
            self.events.extend(wishes.waiting.last().map(|wish| Event::WishMade(wish.number)));
        }
        let failed_at = news.has_failed.then_some(made_at);
        self.wish_checks = Checks { purchases: Some(news.purchases), failed_at };
        self.events.len() > events
    }

    /// Takes the line-up that a wish was made from, and empties the rack.
    pub fn use_answer(&mut self, number: i64) -> Result<(), BuyError> {
        self.check_writable()?;
        let waiting = self.progression().wishes.waiting.clone();
        let wish = waiting.iter().find(|wish| wish.number == number).ok_or(BuyError::NotOwned)?;
        if self.line_up().venue != wish.answer.venue {
            self.choose_venue(&wish.answer.venue)?;
        }
        self.use_line_up(&wish.answer);
        self.set_balls_in_use(self.court().balls().len());
        Ok(())
    }

    /// Removes a wish that is met, and grants `gift` with it. An error changes nothing.
    pub fn close_wish(&mut self, number: i64, gift: Option<&str>) -> Result<(), BuyError> {
        self.check_writable()?;
        let mut wishes = self.progression().wishes.clone();
        if !wishes.close(number) {
            return Err(BuyError::NotOwned);
        }
        gift.map_or(Ok(()), |id| self.grant(id))?;
        self.state.progression.wishes = wishes;
        self.state.away_gains.gifts.extend(gift.map(Arc::from));
        self.events.extend(gift.is_none().then_some(Event::OwnedChanged));
        self.earn_pages(|scope| scope == Scope::Progress);
        Ok(())
    }

    pub(crate) fn is_wish_due(&self) -> bool {
        let progression = self.progression();
        let toys = || self.catalog().map_or(0, |all| all.owned_toys(progression).count());
        progression.wishes.is_due(self.wish_rules(), self.now())
            && !self.is_waiting_to_retry()
            && toys() >= TOYS_FOR_A_WISH
    }

    /// The wishes that a purchase may have made impossible.
    pub(crate) fn unchecked_wishes(&self) -> impl Iterator<Item = &Wish> {
        let is_checked = match self.wish_checks.failed_at {
            Some(_) => self.is_waiting_to_retry(),
            None => self.has_studied_these_purchases(),
        };
        self.progression().wishes.waiting.iter().filter(move |wish| !is_checked && !wish.is_met())
    }

    pub(super) fn wish_rules(&self) -> WishRules {
        self.catalog().map(|catalog| catalog.wishes).unwrap_or_default()
    }

    /// Counts the rally so far toward each wish.
    pub(super) fn follow_wishes(&mut self) {
        let Some(tally) = &self.state.tally else { return };
        self.raise_wishes(tally.scores(), |game, wish| {
            let ball = game.catalog().and_then(|catalog| catalog.first_ball(game.progression()));
            wish.allows(game.venue().map_or("", |id| id), ball.map_or("", |item| &item.id))
        });
    }

    /// Counts an absence toward each wish that was made before it, and notes those that it met.
    pub(super) fn count_absence_for_wishes(&mut self, report: &mut AwayReport) {
        let events = self.events.len();
        self.raise_wishes(report.rallies.best_scores(), |game, wish| {
            // A wish from the future was made before the clock was set back.
            let is_newer =
                (report.absence.left_at.saturating_add(1)..=game.now()).contains(&wish.made_at);
            !is_newer && wish.allows(&report.venue, &report.ball)
        });
        report.wishes.extend(self.events.range(events..).filter_map(|event| match *event {
            Event::WishMet(number) => Some(number),
            _ => None,
        }));
    }

    fn raise_wishes(&mut self, scores: Scores, counts: impl Fn(&Self, &Wish) -> bool) {
        for index in 0..self.progression().wishes.waiting.len() {
            let wish = &self.progression().wishes.waiting[index];
            let score = scores.get(wish.goal);
            if score > wish.best && !wish.is_met() && counts(self, wish) {
                let wish = &mut Arc::make_mut(&mut self.state.progression.wishes.waiting)[index];
                wish.best = score;
                self.events.extend(wish.is_met().then_some(Event::WishMet(wish.number)));
            }
        }
    }

    fn is_waiting_to_retry(&self) -> bool {
        let is_recent = |time: i64| self.now().abs_diff(time) < RETRY_SECONDS;
        self.wish_checks.failed_at.is_some_and(is_recent) && self.has_studied_these_purchases()
    }

    fn has_studied_these_purchases(&self) -> bool {
        self.wish_checks.purchases.as_ref() == Some(&self.progression().purchases)
    }
}
