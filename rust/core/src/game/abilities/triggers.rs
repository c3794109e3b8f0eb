//! Who hears what, and what an ability does at the moment that it starts.

use std::sync::Arc;

use rand::Rng;

use super::{AbilityState, Held, Holder, MAX_RUNNING, News, Run, Running};
use crate::TICKS_PER_SECOND;
use crate::control::{self, Control};
use crate::court::{Ball, BallId, Court, Cue, PaddleId, Pull, Side, is_mark};
use crate::economy::{Ability, Trigger};
use crate::game::Event;

/// The parts of a game that abilities act on.
pub(in crate::game) struct Play<'a> {
    pub court: &'a mut Court,
    pub controls: &'a [Control],
    pub news: &'a mut News,
}

impl AbilityState {
    /// Acts on what has just happened to the ball at `index`.
    pub fn hear(&mut self, play: &mut Play, index: usize, cue: Cue) {
        let (trigger, angle) = match cue {
            Cue::Hit(_) => (Trigger::Hit, None),
            Cue::Target(id) => (Trigger::Target, play.court.target(id).map(|target| target.angle)),
            Cue::LastChance => (Trigger::LastChance, None),
            Cue::Miss => return self.end(|_| true, play.news),
        };
        for held in self.held.iter_mut().filter(|held| held.ability.trigger == trigger) {
            let ball = &play.court.balls()[index];
            let ball_id = Some(ball.id);
            // A rescue that is used up does not start, so that art shows no dive that fails.
            let is_spent = cue == Cue::LastChance && held.ability.rescues && !play.can_rescue(ball);
            if ball.is_steerable()
                && !is_spent
                && play.is_heard_by(held.holder, ball, cue)
                && held.take_turn()
            {
                play.try_start(&mut self.running, held, ball_id, angle);
            }
        }
        if trigger == Trigger::Hit && is_mark(play.court.rally().volleys) {
            play.court.renew_rescues();
            self.announce(play, Trigger::Mark);
        }
    }

    /// For a trigger that concerns no one ball, and that every holder but a target hears.
    pub(super) fn announce(&mut self, play: &mut Play, trigger: Trigger) {
        for held in self.held.iter_mut().filter(|held| held.ability.trigger == trigger) {
            if held.take_turn()
                && let Some(ball) = play.usual_ball(held.holder)
            {
                play.try_start(&mut self.running, held, ball, None);
            }
        }
    }
}

impl Held {
    /// Whether the next trigger will be its turn to start.
    pub(super) fn is_due(&self) -> bool {
        let count = f64::from(self.count) + 1.0;
        match self.ability.trigger {
            // To the nearest tick.
            Trigger::Timer => count + 0.5 >= self.ability.every * f64::from(TICKS_PER_SECOND),
            _ => count >= self.ability.every,
        }
    }

    fn take_turn(&mut self) -> bool {
        let is_due = self.is_due();
        self.count = if is_due { 0 } else { self.count + 1 };
        is_due
    }
}

impl Play<'_> {
    /// `angle` is that of the target which triggered it, if one did.
    pub(super) fn start(
        &mut self,
        running: &mut Vec<Running>,
        run: Run,
        ability: &Arc<Ability>,
        angle: Option<f64>,
    ) {
        let ticks = (ability.seconds * f64::from(TICKS_PER_SECOND)).round() as u64;
        let (ends_at, earlier) =
            (self.court.ticks() + ticks, running.iter().position(|other| other.run == run));
        match earlier {
            Some(index) => running[index].ends_at = ends_at,
            None if running.len() == MAX_RUNNING => return,
            None => {
                let new = Running {
                    run,
                    ability: ability.clone(),
                    ends_at,
                    pull: Pull::new(ability.pull),
                };
                self.news.note_change(&new);
                running.push(new);
            }
        }
        self.news.events.push(Event::AbilityStarted(run));
        for index in 0..self.court.balls().len() {
            let ball = &self.court.balls()[index];
            if run.acts_on(ball.id) && ball.is_steerable() {
                self.act_at_once(ability, index, angle);
            }
        }
    }

    fn try_start(
        &mut self,
        running: &mut Vec<Running>,
        Held { holder, id, ability, .. }: &Held,
        ball: Option<BallId>,
        angle: Option<f64>,
    ) {
        if ability.chance == 1.0 || self.court.rng.random_bool(ability.chance) {
            self.start(running, Run { ability: *id, holder: *holder, ball }, ability, angle);
        }
    }

    fn act_at_once(&mut self, ability: &Ability, index: usize, angle: Option<f64>) {
        let is_rescued = ability.rescues && self.can_rescue(&self.court.balls()[index]);
        let Court { config, balls, rng, .. } = self.court;
        let ball = &mut balls[index];
        if is_rescued {
            ball.rescue(config);
        }
        if let Some(angle) = angle.filter(|_| ability.aims) {
            ball.aim(angle, config);
        }
        if ability.turn > 0.0 {
            ball.turn_by(rng.random_range(-1.0..=1.0) * ability.turn, config);
        }
        self.court.add_sparks(index, ability.sparks as usize);
    }

    fn can_rescue(&self, ball: &Ball) -> bool {
        ball.can_be_rescued(self.court.paddles(), self.court.config())
    }

    fn is_heard_by(&self, holder: Holder, ball: &Ball, cue: Cue) -> bool {
        match (holder, cue) {
            (Holder::Friend(friend), Cue::Hit(paddle)) => friend == paddle,
            (Holder::Friend(friend), Cue::LastChance) => {
                self.keeps(friend, ball, Side::ahead_of(ball))
            }
            (Holder::Friend(friend), _) => {
                Side::BOTH.iter().any(|&side| self.keeps(friend, ball, side))
            }
            _ => holder.always_hears(ball, cue),
        }
    }

    fn keeps(&self, friend: PaddleId, ball: &Ball, side: Side) -> bool {
        control::keeper(self.court, self.controls, ball.id, side).is_some_and(|it| it.id == friend)
    }

    /// What `holder` acts on when no ball is concerned, as in `Run::ball`. `None` if nothing.
    fn usual_ball(&self, holder: Holder) -> Option<Option<BallId>> {
        let ball = match holder {
            Holder::Court | Holder::Item(_) | Holder::Script => return Some(None),
            Holder::Target(_) => return None,
            Holder::Ball(id) => self.court.ball(id)?,
            Holder::Friend(id) => {
                let mut pairs = self.court.paddles().iter().zip(self.controls);
                let (paddle, control) = pairs.find(|(paddle, _)| paddle.id == id)?;
                &self.court.balls()[control.followed_ball(self.court, paddle.side)?]
            }
        };
        ball.is_steerable().then_some(Some(ball.id))
    }
}

impl Holder {
    /// False for a friend, as what they hear depends on which ball they keep at the time.
    pub(super) fn always_hears(self, ball: &Ball, cue: Cue) -> bool {
        match self {
            Self::Court | Self::Item(_) => true,
            Self::Ball(id) => id == ball.id,
            Self::Target(id) => cue == Cue::Target(id),
            Self::Friend(_) | Self::Script => false,
        }
    }
}
