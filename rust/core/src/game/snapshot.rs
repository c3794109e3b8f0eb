//! A game as bytes, for rollback: the header, the state, today's best, the pages, and a hash of them all.
//!
//! Ids differ between machines, so the bytes identify each ball, paddle and target by its index.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash64;

use super::bought::{bought_ball_id, bought_target_id, friend_paddle_id};
use super::{Event, Game, Holder, State, Storage};
use crate::court::{BallId, MAX_BALLS, MAX_PADDLES, Paddle, PaddleId, TargetId};
use crate::economy::{MAX_FEAT_ID_BYTES, MAX_FEATS, Pages, Progression, Today};

/// Raise the last number when `State`'s fields change within a version. A test detects that.
const HEADER: &[u8] = concat!("Idle Court ", env!("CARGO_PKG_VERSION"), "/7\n").as_bytes();
const PRODUCT: &[u8] = b"Idle Court ";
/// The fullest court takes about 60 KiB. The rest is room for the purchases of the largest save.
const MAX_BYTES: usize = 2 << 20;
/// A placeholder id for a ball that is no longer on the court.
const NO_BALL: BallId = BallId(u64::MAX);

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum RestoreError {
    #[error("they are damaged, or are not a snapshot")]
    Damaged,
    #[error("they come from another version")]
    OtherVersion,
    #[error("they come from another set of nodes ({0}; this court has {1})")]
    OtherNodes(Nodes, Nodes),
}

/// The scene's nodes, which a restore cannot add or remove. Those that the shop adds are not counted.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Nodes {
    balls: usize,
    paddles: usize,
    targets: usize,
    has_save: bool,
    has_shop: bool,
}

impl std::fmt::Display for Nodes {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { balls, paddles, targets, .. } = self;
        let [save, shop] = [self.has_save, self.has_shop].map(u8::from);
        write!(
            f,
            "{balls} Ball, {paddles} Paddle, {targets} CourtTarget, {save} SaveManager, {shop} CourtShop"
        )
    }
}

impl Game {
    /// Omits the timestamps, idle rate, absences, wishes and extra fields, which differ between machines.
    pub fn snapshot(&self) -> Vec<u8> {
        let Progression { today, pages, .. } = self.progression();
        let mut bytes = postcard::to_extend(
            &(today, Some(pages).filter(|pages| !pages.is_empty())),
            self.shared_bytes(),
        )
        .expect("a Vec takes any dates");
        bytes.extend(hash(&bytes));
        bytes
    }

    /// Also leaves out today's best and the pages, as each machine dates them by its own clock.
    pub fn checksum(&self) -> u64 {
        u64::from_le_bytes(hash(&self.shared_bytes()))
    }

    /// Restores a snapshot. Pending court events are dropped, and new events report what changed. An
    /// error changes nothing.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), RestoreError> {
        let (nodes, mut state) = decode(bytes)?;
        if nodes != self.nodes() {
            return Err(RestoreError::OtherNodes(nodes, self.nodes()));
        }
        let court = self.court();
        let unused_ids = (0..MAX_BALLS).map(bought_ball_id).filter(|&id| court.ball(id).is_none());
        let ids = court.balls().iter().map(|ball| ball.id).chain(unused_ids);
        let ids: ArrayVec<_, MAX_BALLS> = ids.take(state.court.balls().len()).collect();
        state.map_ids(
            |place| {
                usize::try_from(place.0)
                    .ok()
                    .and_then(|index| ids.get(index))
                    .copied()
                    .unwrap_or(NO_BALL)
            },
            |index, paddle| match paddle.slot.row {
                0 => court.paddles()[index].id,
                row => friend_paddle_id(row, paddle.side),
            },
            |index| match index.checked_sub(nodes.targets) {
                None => court.targets()[index].id,
                Some(number) => bought_target_id(number),
            },
        );
        let has_gained = self.keep_away_gains(&mut state);
        state.progression.last_quit_at = self.progression().last_quit_at;
        state.progression.idle_fp_per_minute = self.progression().idle_fp_per_minute;
        state.progression.idle_samples = self.progression().idle_samples.clone();
        state.progression.wishes = self.progression().wishes.clone();
        state.progression.extra_fields = self.progression().extra_fields.clone();
        if state.progression.today.day != self.progression().today.day {
            state.progression.today = self.progression().today;
        }

        let modes: ArrayVec<_, MAX_PADDLES> = court
            .paddles()
            .iter()
            .take(nodes.paddles)
            .map(|paddle| (paddle.id, self.is_paddle_idle(paddle.id)))
            .collect();
        std::mem::swap(&mut self.state, &mut state);
        self.find_open_feats();
        if self.progression().purchases != state.progression.purchases {
            self.find_upgrades();
        }
        let has_layout_changed = self.find_layout();
        self.events.retain(|event| {
            matches!(event, Event::ModeChanged { .. } | Event::GapFound | Event::TimeAway(_))
        });
        if has_gained {
            self.apply_owned();
        }
        self.report_changes_since(&state, has_layout_changed);
        self.report_modes(&modes);
        Ok(())
    }

    fn shared_bytes(&self) -> Vec<u8> {
        let mut state = self.state.clone();
        let place = |id| self.court().balls().iter().position(|ball| ball.id == id);
        state.map_ids(
            |id| place(id).map_or(NO_BALL, |index| BallId(index as u64)),
            |index, _| PaddleId(index as u64),
            |index| TargetId(index as u64),
        );
        let mut bytes = Vec::with_capacity(4096);
        bytes.extend(HEADER);
        postcard::to_extend(&(self.nodes(), &state), bytes).expect("a Vec takes any state")
    }

    fn report_changes_since(&mut self, old: &State, has_layout_changed: bool) {
        let court = &mut self.state.court;
        court.report_changes_since(&old.court, &mut self.court_events);
        self.events.extend(self.court_events.drain(..).map(Event::Court));
        if court.rally().volleys != old.court.rally().volleys {
            self.events.push_back(Event::VolleysSet(court.rally().volleys));
        }
        if self.state.abilities.runs().ne(old.abilities.runs()) {
            self.events.push_back(Event::AbilitiesRestored);
        }
        let (old, new) = (&old.progression, &self.state.progression);
        if new.soul_balance != old.soul_balance {
            self.events.push_back(Event::BalanceChanged(new.soul_balance));
        }
        if has_layout_changed
            || (&new.purchases, &new.venue, &new.chosen_ball, &new.chosen_friend, new.rack())
                != (&old.purchases, &old.venue, &old.chosen_ball, &old.chosen_friend, old.rack())
        {
            self.events.push_back(Event::OwnedChanged);
        }
    }

    fn nodes(&self) -> Nodes {
        Nodes {
            balls: self.own_balls(),
            paddles: self.own_paddles(),
            targets: self.own_targets().len(),
            has_save: self.storage != Storage::None,
            has_shop: self.catalog.is_some(),
        }
    }
}

impl State {
    fn map_ids(
        &mut self,
        ball_id: impl Fn(BallId) -> BallId,
        paddle_id: impl Fn(usize, &Paddle) -> PaddleId,
        target_id: impl Fn(usize) -> TargetId,
    ) {
        let court = &self.court;
        let holder = |holder: Holder| match (holder, holder.place(court)) {
            (Holder::Ball(id), _) => Holder::Ball(ball_id(id)),
            (Holder::Friend(_), Some((_, index))) => {
                Holder::Friend(paddle_id(index, &court.paddles()[index]))
            }
            (Holder::Target(_), Some((_, index))) => Holder::Target(target_id(index)),
            _ => holder,
        };
        self.abilities.map_ids(holder, &ball_id);
        self.court.map_ids(&ball_id, paddle_id, target_id);
        for control in &mut self.controls {
            control.map_ball_ids(&ball_id);
        }
    }

    /// The hash catches corruption. This catches forged bytes that have a valid hash.
    fn is_valid(&self, nodes: Nodes) -> bool {
        let court = &self.court;
        court.is_valid()
            && court.balls().iter().zip(0..).all(|(ball, place)| ball.id == BallId(place))
            && court.balls().len() >= nodes.balls
            && court.paddles().len() >= nodes.paddles
            && (court.paddles().iter().enumerate())
                .all(|(index, paddle)| (paddle.slot.row == 0) == (index < nodes.paddles))
            && court.targets().len() >= nodes.targets
            && self.controls.len() == court.paddles().len()
            && self.controls.iter().all(|control| control.is_valid())
            && (self.rally_pay.so_far + self.rally_pay.last).is_finite()
            && self.abilities.is_valid()
            && self.pay.check_ranges().is_ok()
            && self.progression.is_valid()
    }
}

fn are_valid(pages: &Pages) -> bool {
    pages.len() <= MAX_FEATS
        && pages.iter().all(|(id, date)| id.len() <= MAX_FEAT_ID_BYTES && *date >= 0)
}

/// Replay files also end with this hash, so the algorithm must never change.
pub(crate) fn hash(bytes: &[u8]) -> [u8; 8] {
    XxHash64::oneshot(0, bytes).to_le_bytes()
}

fn decode(bytes: &[u8]) -> Result<(Nodes, State), RestoreError> {
    let is_intact =
        |(body, sum): &(&[u8], &[u8; 8])| body.len() <= MAX_BYTES && hash(body) == **sum;
    let (body, _) = bytes.split_last_chunk().filter(is_intact).ok_or(RestoreError::Damaged)?;
    let Some(encoded) = body.strip_prefix(HEADER) else {
        return Err(if body.starts_with(PRODUCT) {
            RestoreError::OtherVersion
        } else {
            RestoreError::Damaged
        });
    };
    match postcard::take_from_bytes::<(Nodes, State, Today, Option<Pages>)>(encoded) {
        Ok(((nodes, mut state, today, pages), []))
            if state.is_valid(nodes)
                && today.best_volley >= 0
                && pages.as_ref().is_none_or(are_valid) =>
        {
            (state.progression.today, state.progression.pages) = (today, pages.unwrap_or_default());
            state.court.finish_decoding();
            Ok((nodes, state))
        }
        _ => Err(RestoreError::Damaged),
    }
}
