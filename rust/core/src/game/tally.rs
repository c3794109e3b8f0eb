//! Counts events within one rally, for `Scope::Rally` feats and for wishes.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::Game;
use crate::TICKS_PER_SECOND;
use crate::court::{self, Ball, BallId, BallState, PaddleId, Side};
use crate::economy::{FeatMetric, Scores};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    counts: EnumMap<FeatMetric, u32>,
    friendship: f64,
    /// For each side, a bit for each ball that it was the last to hit.
    sent_by: [u64; 2],
    /// A bit for each ball that has been thrown and not hit since.
    thrown: u64,
    first_tick: u64,
    /// The tick of the last hit, and the index of its ball.
    last_hit: Option<(u64, u8)>,
}

impl Tally {
    pub fn starting_at(first_tick: u64) -> Self {
        Self { first_tick, ..Self::default() }
    }

    pub fn get(&self, metric: FeatMetric) -> i64 {
        self.counts[metric].into()
    }

    pub fn scores(&self) -> Scores {
        let (chain, volleys) = (self.get(FeatMetric::Chain), self.get(FeatMetric::Volleys));
        Scores { chain, volleys, pay: self.friendship as i64 }
    }

    fn add(&mut self, metric: FeatMetric, counts: bool) {
        self.raise(metric, self.get(metric) as usize + usize::from(counts));
    }

    fn raise(&mut self, metric: FeatMetric, count: usize) {
        self.counts[metric] = self.counts[metric].max(count.try_into().unwrap_or(u32::MAX));
    }
}

impl Game {
    pub(super) fn add_to_tally(&mut self, event: court::Event) {
        if let Some(tally) = self.state.tally {
            self.state.tally = Some(self.tally_after(tally, event));
        }
    }

    pub(super) fn add_pay_to_tally(&mut self, friendship: f64) {
        let has_grab = self.court().rally().has_grab;
        if let Some(tally) = self.state.tally.as_mut().filter(|_| !has_grab) {
            tally.friendship += friendship;
        }
    }

    pub(super) fn reset_tally(&mut self) {
        self.state.tally = self.state.tally.map(|_| Tally::starting_at(self.court().ticks()));
    }

    fn tally_after(&self, mut tally: Tally, event: court::Event) -> Tally {
        let court = self.court();
        let count =
            |matches: &dyn Fn(&Ball) -> bool| court.balls().iter().filter(|b| matches(b)).count();
        let bit = |id| court.balls().iter().position(|ball| ball.id == id).map_or(0, |at| 1 << at);
        match event {
            court::Event::Served(ball) => {
                tally.sent_by = tally.sent_by.map(|sent| sent & !bit(ball));
                tally.thrown &= !bit(ball);
            }
            court::Event::StateChanged { ball, from: BallState::OutHeld, to } => {
                tally.thrown |= if to == BallState::Stored { 0 } else { bit(ball) };
            }
            court::Event::Hit { ball, .. } if tally.thrown & bit(ball) != 0 => {
                tally.thrown &= !bit(ball);
                tally.add(FeatMetric::Throws, true);
            }
            // A grab ends the count, as it does for a record.
            _ if court.rally().has_grab => {}
            court::Event::Hit { paddle, ball, .. } => _ = self.count_hit(&mut tally, paddle, ball),
            court::Event::TargetHit { target, link, .. } => {
                tally.raise(FeatMetric::Chain, link as usize);
                let is_for_hand = court.target(target).is_some_and(|target| target.is_for_hand);
                tally.add(
                    if is_for_hand { FeatMetric::HandTargets } else { FeatMetric::Prizes },
                    self.toy_of(target).is_none(),
                );
            }
            court::Event::Bumped(first, second) => {
                let is_up = |id| court.ball(id).is_some_and(is_aloft);
                tally.add(FeatMetric::Bumps, true);
                tally.add(FeatMetric::SkyBumps, is_up(first) && is_up(second));
            }
            court::Event::StateChanged { .. } => {
                tally.raise(FeatMetric::BallsAloft, count(&is_aloft));
            }
            court::Event::AtMaxSpeedChanged(..) => {
                let at_top = count(&|ball| ball.is_at_max_speed(court.config()));
                tally.raise(FeatMetric::BallsAtTopSpeed, at_top);
            }
            _ => {}
        }
        tally
    }

    fn count_hit(&self, tally: &mut Tally, paddle: PaddleId, ball: BallId) -> Option<()> {
        let court = self.court();
        let (side, place) =
            (court.paddle(paddle)?.side, court.balls().iter().position(|each| each.id == ball)?);
        let (bit, hit) = (1 << place, (court.ticks(), place as u8));
        let before = tally.last_hit.replace(hit);
        let seconds = court.ticks().saturating_sub(tally.first_tick) / u64::from(TICKS_PER_SECOND);
        tally.add(FeatMetric::Volleys, true);
        tally.raise(FeatMetric::Seconds, seconds as usize);
        tally.add(FeatMetric::Saves, self.keeper_saved(paddle, ball).is_some());
        tally.add(FeatMetric::HighReturns, is_aloft(&court.balls()[place]));
        tally.add(
            FeatMetric::DoubleHits,
            before.is_some_and(|old| old.0 == hit.0 && old.1 != hit.1),
        );
        tally.add(FeatMetric::Boomerangs, tally.sent_by[side as usize] & bit != 0);
        for each in Side::BOTH {
            let sent = &mut tally.sent_by[each as usize];
            *sent = if each == side { *sent | bit } else { *sent & !bit };
        }
        Some(())
    }
}

fn is_aloft(ball: &Ball) -> bool {
    ball.state() == BallState::PlayArc
}
