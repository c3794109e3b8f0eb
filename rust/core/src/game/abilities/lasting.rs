//! The lasting parts of the running abilities: config numbers, speed and pull.

use super::{AbilityState, Held, Holder, News, Play, Run, Running};
use crate::court::{Ball, Court, MAX_PACE, Pull, Side};
use crate::economy::{GameConfig, Trigger, Upgrades};
use crate::game::{Event, Game, State};
use crate::{TICK, control};

/// Friends read a ball that is pulled toward a paddle each time that it may have turned this far,
/// but no more often than every few ticks. A forecast costs as much as a whole tick.
const REREAD_DEGREES: f64 = 3.0;
const MIN_REREAD_TICKS: u64 = 6;

impl AbilityState {
    /// `steady` with the running abilities' effects, or `None` if they have none. Effects that would
    /// make the config invalid are left out.
    pub fn apply_effects(&self, steady: GameConfig) -> Option<GameConfig> {
        let (mut kept, mut result) = (Upgrades::default(), None);
        for running in self.distinct(|running| !running.ability.effects.is_empty()) {
            let mut upgrades = kept;
            upgrades.add(&running.ability.effects, 1);
            let config = upgrades.apply(steady);
            if config.check().is_ok() {
                (kept, result) = (upgrades, Some(config));
            }
        }
        result
    }

    /// What a ball's top speed would be multiplied by, if every ability that raises it ran at once.
    pub fn most_speed_gain(&self, steady: GameConfig) -> f64 {
        let gains = self.held.iter().map(|Held { ability, .. }| {
            let max_speed = ability.effects.applied_to(steady).court.max_speed;
            (ability.speed_scale * max_speed / steady.court.max_speed).max(1.0)
        });
        gains.product::<f64>().min(MAX_PACE)
    }

    pub(super) fn end(&mut self, is_over: impl Fn(&Running) -> bool, news: &mut News) {
        for running in self.running.extract_if(.., |each| is_over(each)) {
            news.events.push(Event::AbilityEnded(running.run));
            news.note_change(&running);
        }
    }

    /// The running abilities that are wanted, each only once, so that none stacks with itself.
    fn distinct(&self, is_wanted: impl Fn(&Running) -> bool) -> impl Iterator<Item = &Running> {
        self.running.iter().enumerate().filter_map(move |(index, running)| {
            let is_same =
                |other: &Running| other.run.ability == running.run.ability && is_wanted(other);
            (is_wanted(running) && !self.running[..index].iter().any(is_same)).then_some(running)
        })
    }

    fn set_paces(&self, Court { balls, config, .. }: &mut Court) {
        for ball in balls {
            let applies = |Running { run, ability, .. }: &Running| {
                ability.speed_scale != 1.0 && run.acts_on(ball.id) && ball.is_steerable()
            };
            let pace = self.distinct(applies).map(|running| running.ability.speed_scale).product();
            ball.set_pace(pace, config);
        }
    }

    fn pull_balls(&self, play: &mut Play) {
        for (place, running @ Running { run, .. }) in self.running.iter().enumerate() {
            let Some(pull) = running.pull else { continue };
            for index in 0..play.court.balls().len() {
                let ball = &play.court.balls()[index];
                let is_same = |other: &Running| {
                    other.run.ability == run.ability
                        && other.run.well() == run.well()
                        && other.run.acts_on(ball.id)
                };
                if run.acts_on(ball.id)
                    && ball.is_steerable()
                    && !self.running[..place].iter().any(is_same)
                {
                    play.pull(index, running, pull);
                }
            }
        }
    }
}

impl Run {
    /// The holder, if its pull is toward itself.
    pub(super) fn well(&self) -> Option<Holder> {
        matches!(self.holder, Holder::Target(_)).then_some(self.holder)
    }
}

impl Play<'_> {
    fn pull(&mut self, index: usize, Running { run, ability, .. }: &Running, pull: Pull) {
        let ball: &Ball = &self.court.balls()[index];
        if let Holder::Target(id) = run.holder {
            if let Some(&target) = self.court.target(id).filter(|target| target.is_active) {
                self.court.balls[index].pull_into(&target, pull);
            }
        } else if let Some(keeper) =
            control::keeper(self.court, self.controls, ball.id, Side::ahead_of(ball))
        {
            let (point, ticks) = (keeper.position(), self.court.ticks());
            self.court.balls[index].pull(point, pull);
            let interval = ((REREAD_DEGREES / (ability.pull * TICK)) as u64).max(MIN_REREAD_TICKS);
            if ticks.is_multiple_of(interval) {
                self.court.balls[index].note_new_course();
            }
        }
    }
}

impl Game {
    /// The abilities' part of a tick, after the balls have moved.
    pub(in crate::game) fn step_abilities(&mut self, has_court_events: bool) {
        let State { abilities, court, controls, .. } = &mut self.state;
        let (now, mut play) =
            (court.ticks(), Play { court, controls, news: &mut self.ability_news });
        // Timers go first, so that one whose `seconds` equals its `every` runs with no gap.
        abilities.announce(&mut play, Trigger::Timer);
        abilities.end(|running| running.ends_at <= now, play.news);
        abilities.pull_balls(&mut play);
        // Only an event or a stall can change which balls an ability acts on.
        let has_stalled = play.court.balls().iter().any(Ball::is_stalled);
        if has_stalled || has_court_events || !self.ability_news.events.is_empty() {
            self.finish_abilities();
        }
    }

    /// Brings the court up to date with the abilities that are running, and reports what changed.
    pub(in crate::game) fn finish_abilities(&mut self) {
        self.events.extend(self.ability_news.events.drain(..));
        self.state.abilities.set_paces(&mut self.state.court);
        // Friends have foreseen a well that ends on time.
        let now = self.court().ticks();
        let is_news = |(run, ends_at): &(Run, u64)| run.well().is_none() || *ends_at > now;
        for (run, _) in self.ability_news.pulls.drain(..).filter(is_news) {
            let balls = self.state.court.balls.iter_mut();
            balls.filter(|ball| run.acts_on(ball.id)).for_each(Ball::note_new_course);
        }
        if self.ability_news.changes_config || self.state.abilities.steady_config.is_some() {
            self.finish_config();
        }
        self.state.court.report_changes(&mut self.court_events);
        if !self.court_events.is_empty() {
            self.settle_court_events(self.is_idle());
        }
    }

    /// An ability that slows the balls through the config must not keep one crawling, either after
    /// it ends or once the ball has stalled.
    fn finish_config(&mut self) {
        let steady = self.steady_config();
        let is_slowed = |game: &Self| game.court().config().serve_speed < steady.court.serve_speed;
        let was_slowed = is_slowed(self);
        if std::mem::take(&mut self.ability_news.changes_config) {
            self.play_by(steady);
        }
        if was_slowed {
            let has_ended = !is_slowed(self);
            let balls = self.state.court.balls.iter_mut();
            balls
                .filter(|ball| has_ended || ball.is_stalled())
                .for_each(|ball| ball.hurry(&steady.court));
        }
    }
}
