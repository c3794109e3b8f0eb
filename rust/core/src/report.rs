//! Plays a copy of a court on auto-play and sums up its rallies.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::TICKS_PER_SECOND;
use crate::court::{ArcRule, AutoPlay, Court, Event, Impossible, Input, Side};
use crate::progress::friendship_for_hit;

/// A week. A report blocks its caller, so a slip of the finger must not run for hours.
pub const LONGEST_REPORT_SECONDS: f64 = 7.0 * 24.0 * 3600.0;
/// The range of median rally lengths in which a climb is worth watching and a fall stings.
pub const GOOD_MEDIAN: std::ops::RangeInclusive<u64> = 15..=40;
pub const LONGEST_GOOD_RALLY_SECONDS: f64 = 15.0 * 60.0;
/// Ticks between looks at the `Progress`.
const BATCH_TICKS: u64 = 4096;

/// Lets another thread watch a study, or stop it.
#[derive(Debug, Default)]
pub struct Progress {
    pub ticks_played: AtomicU64,
    pub is_cancelled: AtomicBool,
}

/// A fresh copy of a court, ready to be played on any thread.
pub struct Study {
    court: Court,
    ticks: u64,
}

impl Study {
    /// Copies the config, the paddles and the number of balls that are not stored, but no motion,
    /// so the same seed gives the same report whenever it is asked for.
    pub fn new(live: &Court, seed: u64, seconds: f64) -> Result<Self, Impossible> {
        if !(0.0..=LONGEST_REPORT_SECONDS).contains(&seconds) {
            let fault =
                format!("must be from 0 to {LONGEST_REPORT_SECONDS} (a week), but is {seconds}");
            return Err(Impossible { field: "seconds", fault });
        }
        let mut court = Court::ready_to_play(*live.config(), live.balls_in_use(), seed)?;
        for side in Side::BOTH {
            court.seat_paddle(side, live.paddle(side).is_some());
        }
        court.set_auto_play(AutoPlay { chosen: true, ball: None, ..live.auto_play() })?;
        Ok(Self { court, ticks: (seconds * f64::from(TICKS_PER_SECOND)).round() as u64 })
    }

    /// Leaves the player's paddle standing still in manual play instead.
    pub fn unattended(mut self) -> Self {
        self.court.set_auto_play(AutoPlay::default()).expect("the default knobs are possible");
        self
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn play(mut self, rule: &dyn ArcRule, progress: &Progress) -> Report {
        let court = &mut self.court;
        let mut report = Report::default();
        let (mut friendship, mut rally_began, mut longest_ticks) = (0.0, 0, 0);
        while court.ticks() < self.ticks && !progress.is_cancelled.load(Relaxed) {
            for _ in 0..BATCH_TICKS.min(self.ticks - court.ticks()) {
                court.step(Input::default(), rule);
                while let Some(event) = court.take_event() {
                    match event {
                        Event::Hit(hit) => {
                            report.hits += 1;
                            friendship += friendship_for_hit(hit.is_idle);
                        }
                        Event::RallyEnded { volleys } => {
                            report.lengths.push(volleys);
                            longest_ticks = longest_ticks.max(court.ticks() - rally_began);
                            rally_began = court.ticks();
                        }
                        _ => {}
                    }
                }
            }
            progress.ticks_played.store(court.ticks(), Relaxed);
        }
        let seconds = |ticks| ticks as f64 / f64::from(TICKS_PER_SECOND);
        report.lengths.sort_unstable();
        report.balls = court.balls().len();
        report.longest = court.rally().volleys.max(report.percentile(100));
        report.longest_seconds = seconds(longest_ticks.max(court.ticks() - rally_began));
        report.friendship_per_minute = friendship * 60.0 / seconds(court.ticks().max(1));
        report
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// The volleys in each finished rally, shortest first.
    pub lengths: Vec<u64>,
    pub balls: usize,
    pub hits: u64,
    /// The longest rally, counting one still going at the end.
    pub longest: u64,
    /// The longest time without a miss.
    pub longest_seconds: f64,
    pub friendship_per_minute: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Good,
    NothingPlayed,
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

    /// The width in volleys of each bar, and the rallies in each, for at most `most_bars` bars.
    pub fn histogram(&self, most_bars: u64) -> (u64, Vec<u64>) {
        let longest = self.percentile(100);
        let width = (longest + 1).div_ceil(most_bars);
        let mut bars = vec![0; (longest / width + 1) as usize];
        for length in &self.lengths {
            bars[(length / width) as usize] += 1;
        }
        (width, bars)
    }

    pub fn verdict(&self) -> Verdict {
        let median = self.percentile(50);
        if self.hits == 0 && self.lengths.is_empty() {
            Verdict::NothingPlayed
        } else if self.longest_seconds > LONGEST_GOOD_RALLY_SECONDS || self.lengths.is_empty() {
            Verdict::NeverEnds
        } else if median < *GOOD_MEDIAN.start() {
            Verdict::TooShort
        } else if median > *GOOD_MEDIAN.end() {
            Verdict::TooLong
        } else if self.percentile(99) < 2 * median {
            Verdict::TooEven
        } else {
            Verdict::Good
        }
    }

    /// The verdict for a designer, with what to try next.
    pub fn advice(&self) -> String {
        let median = self.percentile(50);
        let (least, most) = GOOD_MEDIAN.into_inner();
        let harder = "Try a higher ai_reaction_frames or max_speed, or a shorter paddle.";
        match self.verdict() {
            Verdict::Good => format!(
                "Rallies climb and fall well: about {median} volleys, and now and then {}.",
                self.percentile(99)
            ),
            Verdict::NothingPlayed => {
                "Nothing was played. The court needs a Ball that is not stored.".into()
            }
            Verdict::TooShort if self.balls > 1 => format!(
                "Rallies are too short: the median is {median}, under {least}. Any ball's miss ends a rally, so tune with one ball."
            ),
            Verdict::TooShort => format!(
                "Rallies are too short: the median is {median}, under {least}. Try a lower ai_reaction_frames or speed_per_hit, or a taller paddle."
            ),
            Verdict::TooLong => {
                format!("Rallies are too long: the median is {median}, over {most}. {harder}")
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
            Verdict::TooShort => "too_short",
            Verdict::TooLong => "too_long",
            Verdict::TooEven => "too_even",
            Verdict::NeverEnds => "never_ends",
        }
    }
}
