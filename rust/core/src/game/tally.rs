//! Counts what happens within one rally, for the feats that ask.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::court::{self, Ball, BallId, PaddleId, Side};
use crate::economy::Measure;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    counts: [u32; Measure::IN_RALLY],
    /// For each side, a bit for each ball that it was the last to hit.
    sent_by: [u64; 2],
    /// The tick of the last hit, and the place of its ball.
    last_hit: Option<(u64, u8)>,
}

impl Tally {
    pub fn get(&self, measure: Measure) -> i64 {
        measure.rally_index().map_or(0, |index| self.counts[index].into())
    }

    fn add(&mut self, measure: Measure, is_so: bool) {
        self.raise(measure, self.get(measure) as usize + usize::from(is_so));
    }

    fn raise(&mut self, measure: Measure, count: usize) {
        if let Some(index) = measure.rally_index() {
            self.counts[index] = self.counts[index].max(count.try_into().unwrap_or(u32::MAX));
        }
    }
}

impl Game {
    /// Does nothing in a game with no feats.
    #[inline]
    pub(super) fn add_to_tally(&mut self, event: court::Event) {
        if let Some(tally) = self.state.tally {
            self.state.tally = Some(self.tally_after(tally, event));
        }
    }

    pub(super) fn reset_tally(&mut self) {
        self.state.tally = self.state.tally.map(|_| Tally::default());
    }

    #[inline(never)]
    fn tally_after(&self, mut tally: Tally, event: court::Event) -> Tally {
        let court = self.court();
        let count =
            |is_so: &dyn Fn(&Ball) -> bool| court.balls().iter().filter(|b| is_so(b)).count();
        match event {
            court::Event::Hit { rally, .. } if rally.has_grab => tally.add(Measure::Throws, true),
            // A rally with a grab in it sets no record, so it earns no other page.
            _ if court.rally().has_grab => {}
            court::Event::Hit { paddle, ball, .. } => _ = self.count_hit(&mut tally, paddle, ball),
            court::Event::TargetHit { target, .. } => {
                let is_for_hand = court.target(target).is_some_and(|target| target.is_for_hand);
                tally.add(if is_for_hand { Measure::HandTargets } else { Measure::Prizes }, true);
            }
            court::Event::Bumped(first, second) => {
                let is_up = |id| court.ball(id).is_some_and(is_aloft);
                tally.add(Measure::Bumps, true);
                tally.add(Measure::SkyBumps, is_up(first) && is_up(second));
            }
            court::Event::StateChanged { .. } => {
                tally.raise(Measure::BallsAloft, count(&is_aloft));
            }
            court::Event::AtMaxSpeedChanged(..) => {
                let at_top = count(&|ball| ball.is_at_max_speed(court.config()));
                tally.raise(Measure::BallsAtTopSpeed, at_top);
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
        tally.add(Measure::Volleys, true);
        tally.raise(Measure::Seconds, court.rally_seconds() as usize);
        tally.add(Measure::Saves, self.keeper(ball, side) != Some(paddle));
        tally.add(Measure::HighReturns, is_aloft(&court.balls()[place]));
        tally.add(Measure::DoubleHits, before.is_some_and(|old| old.0 == hit.0 && old.1 != hit.1));
        tally.add(Measure::Boomerangs, tally.sent_by[side as usize] & bit != 0);
        for each in Side::BOTH {
            let sent = &mut tally.sent_by[each as usize];
            *sent = if each == side { *sent | bit } else { *sent & !bit };
        }
        Some(())
    }
}

fn is_aloft(ball: &Ball) -> bool {
    ball.state() == court::BallState::PlayArc
}
