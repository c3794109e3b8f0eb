//! Collects a study's events into its `Report`.

use super::Report;
use crate::TICKS_PER_SECOND;
use crate::court;
use crate::economy::Scores;
use crate::game::{Event, Game};

#[derive(Default)]
pub(super) struct Log {
    report: Report,
    /// The longest in the present rally.
    chain: u32,
    rally: Stopwatch,
    lull: Stopwatch,
}

/// Times one span after another, in ticks, and keeps the longest.
#[derive(Default)]
struct Stopwatch {
    began: u64,
    longest: u64,
}

impl Stopwatch {
    /// Ends a span, and returns the longest so far in seconds.
    fn lap(&mut self, game: &Game) -> f64 {
        let now = game.court().ticks();
        self.longest = self.longest.max(now - std::mem::replace(&mut self.began, now));
        seconds(self.longest)
    }
}

impl Log {
    pub fn add(&mut self, event: Event, game: &Game) {
        match event {
            Event::Court(court::Event::Hit { .. }) => _ = self.lull.lap(game),
            Event::Court(court::Event::TargetHit { link, .. }) => {
                self.chain = self.chain.max(link);
                self.report.links[link as usize - 1] += 1;
            }
            Event::Court(court::Event::RallyEnded { volleys }) => {
                self.report.lengths.push(volleys);
                self.end_rally(volleys, game.rally_pay().last, game);
            }
            _ => {}
        }
    }

    pub fn finish(mut self, game: &Game) -> Report {
        let (volleys, earned) = (game.court().rally().volleys, game.progression());
        self.end_rally(volleys, game.rally_pay().so_far, game);
        self.report.lengths.sort_unstable();
        Report {
            balls: game.court().balls().len(),
            hits: earned.lifetime_hits as u64,
            longest: volleys.max(self.report.lengths.last().copied().unwrap_or(0)),
            friendship_per_minute: earned.friendship() * 60.0
                / seconds(game.court().ticks().max(1)),
            ..self.report
        }
    }

    fn end_rally(&mut self, volleys: u64, pay: f64, game: &Game) {
        let chain = std::mem::take(&mut self.chain).into();
        self.report.scores.push(Scores { chain, volleys: volleys as i64, pay: pay as i64 });
        self.report.longest_seconds = self.rally.lap(game);
        self.report.longest_lull_seconds = self.lull.lap(game);
    }
}

fn seconds(ticks: u64) -> f64 {
    ticks as f64 / f64::from(TICKS_PER_SECOND)
}
