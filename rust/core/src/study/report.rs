//! A study's results, and a verdict on whether its rallies are a good length.

use crate::court::MAX_CHAIN;
use crate::economy::{Goal, RallySummary, Scores};

pub const HISTOGRAM_BARS: u64 = 40;
/// Under this median, rallies are too short for a miss to feel like a loss.
const MIN_GOOD_MEDIAN: u64 = 15;
/// A new game needs room to grow. Purchases lengthen rallies, so this applies only before the first.
const MAX_NEW_GAME_MEDIAN: u64 = 40;
const MAX_GOOD_RALLY_SECONDS: f64 = 15.0 * 60.0;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// The volleys in each finished rally, shortest first.
    pub lengths: Vec<u64>,
    /// Every rally in order, with one still going at the end.
    pub scores: Vec<Scores>,
    /// How many of the balls' hits on targets were first in a chain, second, and so on.
    pub links: [u64; MAX_CHAIN as usize],
    pub balls: usize,
    pub hits: u64,
    /// The longest rally, counting one still going at the end.
    pub longest: u64,
    /// The longest time without a miss.
    pub longest_seconds: f64,
    /// The longest time without a hit or a miss.
    pub longest_lull_seconds: f64,
    pub friendship_per_minute: f64,
    pub source: Source,
}

/// What was true of the game that was copied.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Source {
    /// Nothing had been bought.
    pub is_new_game: bool,
    /// A script was changing its play, which the copy did not do.
    pub is_scripted: bool,
    pub is_stopped_by_script: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Good,
    NothingPlayed,
    Scripted,
    TooShort,
    TooLong,
    TooEven,
    NeverEnds,
}

impl Report {
    /// By nearest rank; 0 when no rally finished.
    pub fn percentile(&self, percent: usize) -> u64 {
        let rank = (self.lengths.len() * percent).div_ceil(100);
        self.lengths.get(rank.saturating_sub(1)).copied().unwrap_or(0)
    }

    /// The best rally's score at `rank` 0, the second best at 1, and so on. 0 past the last.
    pub fn best(&self, goal: Goal, rank: usize) -> i64 {
        let mut scores = Vec::from_iter(self.scores.iter().map(|scores| scores.get(goal)));
        scores.sort_unstable();
        scores.into_iter().rev().nth(rank).unwrap_or(0)
    }

    /// The width in volleys of each bar, and the rallies in each, for at most `max_bars` bars.
    pub fn histogram(&self, max_bars: u64) -> (u64, Vec<u64>) {
        let longest = self.percentile(100);
        let width = (longest + 1).div_ceil(max_bars);
        let mut bars = vec![0; (longest / width + 1) as usize];
        for length in &self.lengths {
            bars[(length / width) as usize] += 1;
        }
        (width, bars)
    }

    pub fn summary(&self) -> RallySummary {
        let (bar_width, bars) = self.histogram(HISTOGRAM_BARS);
        RallySummary {
            rallies: self.lengths.len() as i64,
            hits: self.hits as i64,
            median: self.percentile(50) as i64,
            p99: self.percentile(99) as i64,
            longest: self.longest as i64,
            longest_seconds: self.longest_seconds,
            longest_chain: self.best(Goal::Chain, 0),
            best_rally_pay: self.best(Goal::Pay, 0),
            friendship_per_minute: self.friendship_per_minute,
            histogram: bars.into_iter().map(|rallies| rallies as i64).collect(),
            histogram_bar_width: bar_width as i64,
            verdict: self.verdict().name().into(),
            advice: self.advice(),
            is_scripted: self.source.is_scripted,
        }
    }

    pub fn verdict(&self) -> Verdict {
        let median = self.percentile(50);
        if self.hits == 0 && self.lengths.is_empty() {
            Verdict::NothingPlayed
        } else if self.source.is_stopped_by_script {
            Verdict::Scripted
        } else if self.longest_seconds > MAX_GOOD_RALLY_SECONDS || self.lengths.is_empty() {
            Verdict::NeverEnds
        } else if median < MIN_GOOD_MEDIAN {
            Verdict::TooShort
        } else if median > MAX_NEW_GAME_MEDIAN && self.source.is_new_game {
            Verdict::TooLong
        } else if self.percentile(99) < 2 * median {
            Verdict::TooEven
        } else {
            Verdict::Good
        }
    }

    /// The verdict for a designer, with what to try next.
    pub fn advice(&self) -> String {
        let caution = "A script is changing play, and this report leaves that out. ";
        format!(
            "{}{}",
            if self.source.is_scripted { caution } else { "" },
            self.advice_on_rallies()
        )
    }

    fn advice_on_rallies(&self) -> String {
        let median = self.percentile(50);
        let (min, max) = (MIN_GOOD_MEDIAN, MAX_NEW_GAME_MEDIAN);
        let harder = "Try a higher ai_reaction_frames or max_speed, or a shorter paddle.";
        match self.verdict() {
            Verdict::Good => format!(
                "Rallies climb and fall well: about {median} volleys, and now and then {}.",
                self.percentile(99)
            ),
            Verdict::NothingPlayed => {
                "Nothing was played. The court needs a Ball that is not stored.".into()
            }
            Verdict::Scripted => "On the real court, no ball has been hit for a minute.".into(),
            Verdict::TooShort if self.balls > 1 => format!(
                "Rallies are too short: the median is {median}, under {min}. Any ball's miss ends a rally, so give each ball two paddles that follow it."
            ),
            Verdict::TooShort => format!(
                "Rallies are too short: the median is {median}, under {min}. Try a lower ai_reaction_frames or speed_per_hit, or a taller paddle."
            ),
            Verdict::TooLong => {
                format!("Rallies are too long: the median is {median}, over {max}. {harder}")
            }
            Verdict::TooEven => format!(
                "Rallies are too alike: almost none reaches twice the median of {median}, so no climb stands out. Try a lower max_speed."
            ),
            Verdict::NeverEnds => format!(
                "Rallies never end: one went {:.0} minutes without a miss. {harder}",
                self.longest_seconds / 60.0
            ),
        }
    }
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Good => "good",
            Verdict::NothingPlayed => "nothing_played",
            Verdict::Scripted => "scripted",
            Verdict::TooShort => "too_short",
            Verdict::TooLong => "too_long",
            Verdict::TooEven => "too_even",
            Verdict::NeverEnds => "never_ends",
        }
    }
}
