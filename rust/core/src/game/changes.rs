//! Detects when the court differs from the one last studied, and when a script is changing play.
//!
//! Like the idle rate, none of this is in a snapshot, because it follows the wall clock.

use std::hash::Hasher;

use arrayvec::ArrayVec;
use serde::Serialize;
use twox_hash::XxHash64;

use super::Game;
use crate::TICKS_PER_SECOND;
use crate::control::{Controller, Steering};
use crate::court::PaddleId;

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// How long a script counts as changing play after it last did.
const SCRIPTED_SECONDS: i64 = 600;
/// Edits in this many separate seconds, within `SCRIPTED_SECONDS`, count as a script changing play.
const MANY_EDITS: usize = 12;
/// A host's edit is studied only after this long, so a brief effect such as slow motion is not.
const LASTING_SECONDS: u64 = 3;
/// With no hit for this long, play has stopped.
const STOPPED_SECONDS: u64 = 60;

/// Equal for two courts that a study would simulate identically.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint(u64);

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Changes {
    /// From the last check at which the court could rally.
    pub court: Option<Fingerprint>,
    /// The last court that was studied, and what it earned in a minute.
    pub studied: Option<(Fingerprint, f64)>,
    /// The court has changed since launch, and the idle rate has not been updated yet.
    pub is_rate_stale: bool,
    /// The next change detected comes from the shop, the rack or a load, so it is not a host's edit.
    is_expected: bool,
    arc_rule: u64,
    /// Every tick played. Unlike `Court::ticks`, a restore does not rewind it.
    ticks: u64,
    /// The value of `ticks` at the last hit.
    last_hit: u64,
    /// The Unix time of the last `look_for_changes`.
    looked_at: i64,
    /// The tick and Unix time of the host's last edit, or of a toy's move. Any other change clears it.
    last_edit: Option<(u64, i64)>,
    /// The ticks of recent edits, at most one a second, oldest first.
    edits: ArrayVec<u64, MANY_EDITS>,
}

impl Game {
    /// For a script that has moved or launched a ball, or started an ability.
    pub fn note_script(&mut self) {
        self.state.progression.idle_samples.scripted_seconds = SCRIPTED_SECONDS;
    }

    /// Identifies the host's arc rule by an arbitrary number, so that a change of rule is detected.
    pub fn name_arc_rule(&mut self, name: u64) {
        self.changes.arc_rule = name;
    }

    /// Whether a script is doing something that a copy of the game would not.
    pub fn is_scripted(&self) -> bool {
        self.is_study_blind()
            || self.scripted_paddles().next().is_some()
            || self.court().script_held().next().is_some()
    }

    /// Whether no paddle has hit a ball for a minute of play.
    pub(crate) fn has_play_stopped(&self) -> bool {
        self.changes.ticks - self.changes.last_hit >= STOPPED_SECONDS * SECOND
    }

    pub(super) fn note_hit(&mut self) {
        self.changes.last_hit = self.changes.ticks;
    }

    /// Whether a study would give the wrong idle rate. A script that steers the player's paddle or
    /// holds a ball does not count: that is manual play, which the idle rate excludes.
    pub(super) fn is_study_blind(&self) -> bool {
        self.progression().idle_samples.scripted_seconds > 0
    }

    pub(super) fn expect_change(&mut self) {
        self.changes.is_expected = true;
    }

    pub(super) fn watch_tick(&mut self) {
        self.changes.ticks += 1;
        if self.changes.ticks.is_multiple_of(SECOND) {
            let left = &mut self.state.progression.idle_samples.scripted_seconds;
            *left = (*left - 1).clamp(0, SCRIPTED_SECONDS);
            self.look_for_changes();
        }
    }

    /// Checks once per wall-clock second, because a paused court can be edited too.
    pub(super) fn look_if_due(&mut self) {
        let Changes { court, is_expected, looked_at, .. } = self.changes;
        if court.is_none() || is_expected || looked_at != self.now() {
            self.look_for_changes();
        }
    }

    pub(super) fn look_for_changes(&mut self) {
        self.changes.looked_at = self.now();
        if self.scripted_paddles().any(|paddle| !self.is_player(paddle)) {
            self.note_script();
        }
        if self.can_rally() {
            let (court, is_expected) =
                (self.fingerprint(), std::mem::take(&mut self.changes.is_expected));
            if self.changes.court.replace(court).is_some_and(|before| before != court) {
                self.changes.is_rate_stale = true;
                self.changes.last_edit = None;
                if !is_expected {
                    self.note_edit();
                }
            }
            self.apply_study();
        }
    }

    /// Uses both ticks and the wall clock, as a court can be paused or run faster than real time.
    pub(super) fn has_edit_lasted(&self) -> bool {
        self.changes.last_edit.is_none_or(|(tick, time)| {
            self.changes.ticks - tick >= LASTING_SECONDS * SECOND
                || self.now().abs_diff(time) >= LASTING_SECONDS
        })
    }

    pub(super) fn delay_study(&mut self) {
        self.changes.last_edit = Some((self.changes.ticks, self.now()));
    }

    fn note_edit(&mut self) {
        self.delay_study();
        let Changes { ticks, edits, .. } = &mut self.changes;
        edits.retain(|tick| *ticks - *tick < SCRIPTED_SECONDS as u64 * SECOND);
        if edits.last().is_none_or(|last| *ticks - last >= SECOND) {
            edits.push(*ticks);
        }
        if edits.is_full() {
            edits.remove(0);
            self.note_script();
        }
    }

    fn scripted_paddles(&self) -> impl Iterator<Item = PaddleId> {
        let is_scripted = |steering: &Steering| {
            steering.controller == Controller::Script && !steering.is_auto_play_on()
        };
        self.paddle_setups().filter(move |setup| is_scripted(&setup.steering)).map(|setup| setup.id)
    }

    /// Hashes everything that `unattended_copy` copies.
    fn fingerprint(&self) -> Fingerprint {
        let (court, mut hasher) = (self.court(), Hashing(XxHash64::default()));
        hasher.add(&(self.steady_config(), self.changes.arc_rule));
        for ball in court.balls() {
            hasher.add(&ball.is_in_use().then_some(ball.kind));
        }
        for (paddle, control) in court.paddles().iter().zip(&self.state.controls) {
            let Steering { controller, speed_fraction, reaction_ticks, ball, .. } =
                control.steering;
            let anticipates = controller.on(paddle.side) == Controller::Anticipate;
            hasher.add(&(paddle.side, paddle.slot, control.role));
            hasher.add(&(anticipates, speed_fraction, reaction_ticks, ball));
        }
        hasher.add(&court.targets());
        self.held_abilities().for_each(|held| hasher.add(&held));
        Fingerprint(hasher.0.finish())
    }
}

/// Hashes values by their serialized bytes, without allocating.
struct Hashing(XxHash64);

impl Hashing {
    fn add(&mut self, value: &impl Serialize) {
        postcard::to_io(value, self).expect("a hasher takes any bytes");
    }
}

impl std::io::Write for Hashing {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
