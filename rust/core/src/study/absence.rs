//! Simulates an absence tick by tick, then repeats its longest rally to record a replay.

use std::sync::Arc;

use super::{BATCH_TICKS, MAX_STUDY_SECONDS, Progress, Study};
use crate::TICKS_PER_SECOND;
use crate::court::{self, ArcRule, CourtError, Side};
use crate::economy::{Absence, AwayReport, FriendGain, Miss, MissCause};
use crate::game::{Event, Game};
use crate::replay::{MomentKind, Replay, Scene, TAIL_TICKS, Tape};

/// Five minutes per slice for an eight-hour absence.
const SLICES: usize = 96;
// A replay is recorded from the start of the batch before the one in which its rally ends.
const _: () = assert!(BATCH_TICKS >= Tape::MAX_TICKS);

/// Can be sent to another thread.
pub struct AwayStudy {
    absence: Absence,
    study: Study,
    scene: Scene,
    /// The id of the first ball's kind.
    ball: Arc<str>,
}

pub struct PlayedAbsence {
    /// For `Game::count_absence`.
    pub report: AwayReport,
    /// `None` if no ball was returned.
    pub replay: Option<Replay>,
}

/// A rally's length, and its first and last ticks.
#[derive(Clone, Copy, Default)]
struct Climb {
    volleys: u64,
    began: u64,
    ended: u64,
}

impl AwayStudy {
    /// Covers at most a week of `absence`, and uses the shop's arc rule for its venue.
    pub fn new(live: &Game, absence: &Absence) -> Result<Self, CourtError> {
        let game = live.during(absence);
        let seconds = (absence.seconds_away as f64).clamp(0.0, MAX_STUDY_SECONDS);
        let study = Study::in_venue(&game, seconds, true)?;
        Ok(Self {
            absence: absence.clone(),
            study,
            scene: Scene::of(&game),
            ball: game.line_up().ball,
        })
    }

    /// Empty with no venue.
    pub fn venue(&self) -> &str {
        &self.scene.venue
    }

    /// As `Study::with_rule`.
    pub fn with_rule(self, rule: Option<&impl ArcRule>) -> Self {
        Self { study: self.study.with_rule(rule), ..self }
    }

    /// `None` if it was cancelled.
    pub fn play(self, progress: &Progress) -> Option<PlayedAbsence> {
        let Self { absence, mut study, scene, ball } = self;
        let mut log = AbsenceLog::new(&study);
        let report = study.play_observed(&progress.is_cancelled, &mut log);
        if study.game.court().ticks() < study.ticks {
            return None;
        }
        let AbsenceLog { climbs, best, mut before_best, target_hits, .. } = log.finish(&study.game);

        let rule = study.rule.as_deref().map(|rule| rule as &dyn ArcRule);
        let (mut tape, end) = (Tape::default(), study.ticks.min(best.ended + TAIL_TICKS));
        while before_best.court().ticks() < end {
            let ticks = end - before_best.court().ticks();
            before_best.play_watched(ticks, &[], rule, Some(&mut |tick| tape.add(tick)));
            while before_best.take_event().is_some() {}
        }
        let longest_at =
            absence.left_at.saturating_add((best.ended / u64::from(TICKS_PER_SECOND)) as i64);
        let friends = scene.paddles.iter().filter(|paddle| !paddle.friend.is_empty());
        let gain = |id: &str| FriendGain { id: id.into(), ..FriendGain::default() };
        let friends = friends.map(|paddle| gain(&paddle.friend)).collect();
        let hits = |&index: &u8| target_hits[usize::from(index)];
        let toys = scene.toys.iter();
        let toy_hits = toys.map(|toy| ((*toy.item).into(), toy.targets.iter().map(hits).sum()));
        let (venue, toy_hits) = ((*scene.venue).into(), toy_hits.collect());
        let replay = (best.volleys > 0)
            .then(|| tape.cut(scene, best.began + 1, best.volleys as i64, longest_at));
        let report = AwayReport {
            absence,
            rallies: report.summary(),
            climbs,
            longest_at,
            miss: replay.as_ref().and_then(first_miss),
            friends,
            venue,
            ball,
            toy_hits,
            ..AwayReport::default()
        };
        Some(PlayedAbsence { report, replay })
    }
}

/// Statistics collected while an absence is simulated.
struct AbsenceLog {
    ticks: u64,
    climbs: Vec<i64>,
    /// The last index of `climbs` that has been filled in.
    slice: usize,
    present: Climb,
    best: Climb,
    /// By index among the court's targets.
    target_hits: Vec<i64>,
    /// Copies of the game at the start of the previous and current batches. `before_best` is the copy
    /// from which the best rally is recorded.
    starts: [Game; 2],
    before_best: Game,
}

impl AbsenceLog {
    fn new(study: &Study) -> Self {
        Self {
            ticks: study.ticks.max(1),
            climbs: vec![0; SLICES],
            slice: 0,
            present: Climb::default(),
            best: Climb::default(),
            target_hits: vec![0; study.game.court().targets().len()],
            starts: [study.game.clone(), study.game.clone()],
            before_best: study.game.clone(),
        }
    }

    fn finish(mut self, game: &Game) -> Self {
        self.end_rally(game.court().ticks());
        self
    }

    fn set_count(&mut self, volleys: u64, now: u64) {
        let slice = (now.saturating_sub(1) * SLICES as u64 / self.ticks) as usize;
        // The count did not change in the slices since the last event.
        self.climbs[self.slice + 1..slice + 1].fill(self.present.volleys as i64);
        self.climbs[slice] = self.climbs[slice].max(volleys as i64);
        (self.slice, self.present.volleys) = (slice, volleys);
    }

    fn end_rally(&mut self, now: u64) {
        if self.present.volleys > self.best.volleys {
            self.best = Climb { ended: now, ..self.present };
            self.before_best.clone_from(&self.starts[0]);
        }
        self.set_count(0, now);
        self.present.began = now;
    }
}

impl super::Observer for AbsenceLog {
    fn on_batch(&mut self, game: &Game) {
        self.starts.swap(0, 1);
        self.starts[1].clone_from(game);
    }

    fn on_event(&mut self, event: Event, now: u64) {
        match event {
            Event::Court(court::Event::Hit { rally, .. }) => self.set_count(rally.volleys, now),
            Event::Court(court::Event::RallyEnded { .. }) => self.end_rally(now),
            Event::Court(court::Event::TargetHit { target, .. }) => {
                let mut targets = self.starts[1].court().targets().iter();
                if let Some(index) = targets.position(|each| each.id == target) {
                    self.target_hits[index] += 1;
                }
            }
            _ => {}
        }
    }
}

/// The replay holds one rally and its fall, so the first miss is the one that ended it.
fn first_miss(replay: &Replay) -> Option<Miss> {
    let place = replay.moments.iter().position(|moment| moment.kind == MomentKind::Miss)?;
    let miss = replay.moments[place];
    let approach = replay.moments[..place].iter().rev().filter(|moment| moment.ball == miss.ball);
    let cause =
        approach.take_while(|moment| moment.kind != MomentKind::Hit).find_map(
            |moment| match moment.kind {
                MomentKind::Slip if moment.actor == miss.actor => Some(MissCause::Flaw),
                MomentKind::Tired if moment.actor == miss.actor => Some(MissCause::Tired),
                _ => None,
            },
        );
    let paddle = &replay.scene.paddles[usize::from(miss.actor)];
    Some(Miss {
        is_on_player_side: paddle.side() == Side::Player,
        friend: Arc::from(&*paddle.friend),
        cause: cause.unwrap_or_default(),
    })
}
