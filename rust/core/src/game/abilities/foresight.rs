//! What is certain to happen to a ball: aims and wells that leave nothing to chance.

use arrayvec::ArrayVec;
use glam::DVec2;

use super::{AbilityState, Holder};
use crate::court::{ArcRule, Ball, Court, Cue, Guide, MAX_TARGETS, Paddle, Side, Target, TargetId};
use crate::economy::Trigger;
use crate::game::Game;

type Guides = ArrayVec<Guide, MAX_TARGETS>;

impl AbilityState {
    /// The y at which a friend expects `ball` to reach `paddle`.
    pub fn arrival_y(
        &self,
        court: &Court,
        ball: &Ball,
        paddle: &Paddle,
        rule: &dyn ArcRule,
    ) -> f64 {
        let mut guides = Guides::new();
        self.find_guides(court, ball, &mut guides);
        court.arrival_y(*ball, paddle, &mut guides, rule)
    }

    fn find_guides(&self, court: &Court, ball: &Ball, guides: &mut Guides) {
        let certain = self.held.iter().filter(|held| {
            let ability = &held.ability;
            ability.trigger == Trigger::Target && ability.chance == 1.0 && held.is_due()
        });
        for held in certain.filter(|held| held.ability.aims || held.pull.is_some()) {
            let hears = |target: &Target| held.holder.always_hears(ball, Cue::Target(target.id));
            for (index, _) in court.targets().iter().enumerate().filter(|each| hears(each.1)) {
                let guide = guide_for(index, guides);
                guide.aims |= held.ability.aims;
                if held.pull.is_some() && matches!(held.holder, Holder::Target(_)) {
                    (guide.pull, guide.seconds) = (held.pull, held.ability.seconds);
                }
            }
        }
        // A well that has already caught the ball is certain too, whatever its chance was.
        for running in self.running.iter().filter(|each| each.pull.is_some()) {
            let well = running.run.well().filter(|_| running.run.acts_on(ball.id));
            if let Some((_, index)) = well.and_then(|holder| holder.place(court)) {
                let guide = guide_for(index, guides);
                guide.pull = running.pull;
                guide.ends_at = running.seconds_left(court.ticks());
            }
        }
    }
}

fn guide_for(target: usize, guides: &mut Guides) -> &mut Guide {
    let index = guides.iter().position(|guide| guide.target == target).unwrap_or_else(|| {
        guides.push(Guide { target, ..Guide::default() });
        guides.len() - 1
    });
    &mut guides[index]
}

impl Game {
    /// Whether one of the target's own abilities aims.
    pub fn target_aims(&self, id: TargetId) -> bool {
        self.abilities_of(Holder::Target(id)).any(|ability| ability.aims)
    }

    /// Where a plain ball goes when a target aims it from its centre, toward `side` at `speed`.
    pub fn aimed_path(
        &self,
        id: TargetId,
        side: Side,
        speed: f64,
        rule: &dyn ArcRule,
    ) -> Vec<DVec2> {
        let ball = self.court().aimed_ball(id, side, speed);
        ball.map(|ball| self.path_of(ball, rule)).unwrap_or_default()
    }

    /// Where `ball` goes as far as a front paddle, if no other ball and no chance turns it.
    pub(in crate::game) fn path_of(&self, ball: Ball, rule: &dyn ArcRule) -> Vec<DVec2> {
        let mut guides = Guides::new();
        self.state.abilities.find_guides(self.court(), &ball, &mut guides);
        self.court().path(ball, &mut guides, rule)
    }
}
