//! A wish: a score to reach in one rally. `study/wish.rs` makes them.

use std::sync::Arc;

use enum_map::Enum;
use serde::{Deserialize, Serialize};

use super::{Layout, RallySummary};

pub const MAX_WISHES: usize = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Enum)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    #[default]
    Chain = 0,
    Rally = 1,
    Pay = 2,
}

/// A rally's longest chain, its volleys and its whole friendship.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scores {
    pub chain: i64,
    pub volleys: i64,
    pub pay: i64,
}

/// The player's choices, by id. An id is empty if the shop has nothing of that kind.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LineUp {
    pub venue: Arc<str>,
    pub ball: Arc<str>,
    pub partner: Arc<str>,
    pub layout: Layout,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    /// Counts up from 1. A wish that replaces an impossible one keeps its number.
    pub number: i64,
    pub goal: Goal,
    pub amount: i64,
    /// The best score that has counted toward it.
    pub best: i64,
    /// Unix seconds.
    pub made_at: i64,
    /// A study met it with this. The venue is a condition of the wish, and the rest is a hint.
    pub answer: LineUp,
    /// The answer's ball is a condition too.
    pub needs_ball: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Wishes {
    /// Oldest first. One that is met stays until it is closed.
    pub waiting: Arc<[Wish]>,
    pub closed: i64,
    /// In Unix seconds, when the last one was due. 0 before the first.
    pub last_due_at: i64,
}

/// How many wishes may wait, and how often one comes.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct WishRules {
    pub max: usize,
    pub seconds: i64,
}

impl Scores {
    pub fn get(self, goal: Goal) -> i64 {
        match goal {
            Goal::Chain => self.chain,
            Goal::Rally => self.volleys,
            Goal::Pay => self.pay,
        }
    }
}

impl RallySummary {
    pub(crate) fn best_scores(&self) -> Scores {
        Scores { chain: self.longest_chain, volleys: self.longest, pay: self.best_rally_pay }
    }
}

impl Wish {
    pub fn is_met(&self) -> bool {
        self.best >= self.amount
    }

    /// Whether play in that venue, with that kind of first ball, counts.
    pub fn allows(&self, venue: &str, ball: &str) -> bool {
        *self.answer.venue == *venue && (!self.needs_ball || *self.answer.ball == *ball)
    }
}

impl Wishes {
    /// Whether there is room for a new wish, and its time has come. A clock that has been set back
    /// does not hold wishes up.
    pub(crate) fn is_due(&self, rules: WishRules, now: i64) -> bool {
        self.waiting.len() < rules.max.min(MAX_WISHES)
            && now.abs_diff(self.last_due_at) >= rules.seconds.unsigned_abs()
    }

    pub(crate) fn next_number(&self) -> i64 {
        let count = self.closed.saturating_add(self.waiting.len() as i64);
        self.waiting.iter().map(|wish| wish.number).fold(count, i64::max).saturating_add(1)
    }

    /// Gives `wish` its number. After days away, as many are due as may wait, and no more.
    pub(crate) fn add(&mut self, wish: Wish, rules: WishRules) {
        let (now, number) = (wish.made_at, self.next_number());
        self.waiting = self.waiting.iter().cloned().chain([Wish { number, ..wish }]).collect();
        let room = rules.max.saturating_sub(self.waiting.len()) as i64;
        self.last_due_at = match self.last_due_at {
            0 => now,
            last => last.saturating_add(rules.seconds).clamp(now - room * rules.seconds, now),
        };
    }

    /// Removes a wish that is met. Returns whether there was one with that number.
    pub(crate) fn close(&mut self, number: i64) -> bool {
        let is_it = |wish: &Wish| wish.number == number && wish.is_met();
        let Some(index) = self.waiting.iter().position(is_it) else { return false };
        self.waiting = [&self.waiting[..index], &self.waiting[index + 1..]].concat().into();
        self.closed = self.closed.saturating_add(1);
        true
    }
}
