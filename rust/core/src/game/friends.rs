//! Assigns friends to paddles. One friend takes the partner's paddle. Each bought ball adds two more
//! in a row of their own, who leave when that ball is racked.

use arrayvec::ArrayVec;

use super::bought::{friend_paddle_id, is_bought};
use super::{Event, Game};
use crate::control::{self, Control, Controller, Role, Steering};
use crate::court::{BallId, MAX_PADDLES, Paddle, PaddleId, PaddleSlot, Side};
use crate::economy::{BuyError, Friend};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Seat {
    pub id: PaddleId,
    pub side: Side,
    pub slot: PaddleSlot,
    pub role: Role,
}

pub(super) type Seats = ArrayVec<Seat, MAX_PADDLES>;

impl Game {
    /// Which friend plays a paddle, and which ball it follows.
    pub fn role(&self, id: PaddleId) -> Option<Role> {
        let index = self.court().paddles().iter().position(|paddle| paddle.id == id)?;
        Some(self.state.controls[index].role)
    }

    pub(crate) fn friend_at(&self, id: PaddleId) -> Option<&Friend> {
        self.catalog()?.friends().get(usize::from(self.role(id)?.friend?))
    }

    /// The paddle responsible for `ball` on `side`: the one that follows it, or else the front one.
    pub fn keeper(&self, ball: BallId, side: Side) -> Option<PaddleId> {
        Some(control::keeper(self.court(), &self.state.controls, ball, side)?.id)
    }

    /// The keeper of `ball` on the side of `paddle`, if that is another paddle. Such a hit is a save.
    pub(super) fn keeper_saved(&self, paddle: PaddleId, ball: BallId) -> Option<PaddleId> {
        self.keeper(ball, self.court().paddle(paddle)?.side).filter(|&keeper| keeper != paddle)
    }

    /// Chooses who plays opposite, from the friends met.
    pub fn choose_partner(&mut self, id: &str) -> Result<(), BuyError> {
        let met = self.catalog().map(|catalog| catalog.friends_met(self.progression()));
        let friend = met.unwrap_or_default().iter().find(|friend| *friend.id == *id);
        let id = friend.ok_or(BuyError::NotOwned)?.id.clone();
        self.change_owned(|progression| progression.chosen_friend = id);
        Ok(())
    }

    pub(super) fn seat_friends(&mut self) {
        let seats = self.wanted_seats();
        if seats != self.seats() {
            self.take_seats(&seats);
            self.events.push_back(Event::SeatsChanged);
        }
        self.give_friend_abilities();
    }

    /// The back-row paddles, each with its controller state.
    pub(super) fn back_rows(&self) -> Vec<(Paddle, Control)> {
        let paddles = self.court().paddles().iter().copied();
        paddles.zip(self.state.controls.iter().cloned()).skip(self.own_paddles()).collect()
    }

    /// Restores the position and controller state of each of `back_rows` that still has its seat.
    pub(super) fn resume_back_rows(&mut self, back_rows: Vec<(Paddle, Control)>) {
        let pairs = self.state.court.paddles.iter_mut().zip(&mut self.state.controls);
        for (paddle, control) in pairs {
            let is_same =
                |old: &&(Paddle, Control)| (old.0.id, old.1.role) == (paddle.id, control.role);
            if let Some(old) = back_rows.iter().find(is_same) {
                (paddle.y, paddle.previous_y, *control) =
                    (old.0.y, old.0.previous_y, old.1.clone());
            }
        }
    }

    pub(super) fn seats(&self) -> Seats {
        let pairs = self.court().paddles().iter().zip(&self.state.controls);
        pairs
            .map(|(paddle, &Control { role, .. })| Seat {
                id: paddle.id,
                side: paddle.side,
                slot: paddle.slot,
                role,
            })
            .collect()
    }

    /// `seats` must begin with the host's own paddles. A retained paddle keeps its controller state.
    pub(super) fn take_seats(&mut self, seats: &[Seat]) {
        let old = self.seats();
        let slots: ArrayVec<_, MAX_PADDLES> =
            seats.iter().map(|seat| (seat.id, seat.side, seat.slot)).collect();
        self.state.court.set_paddles(&slots).expect("there was room for each seat");
        let anticipating = Steering { controller: Controller::Anticipate, ..Steering::default() };
        let controls = seats.iter().map(|seat| {
            let mut control = match old.iter().position(|old| old.id == seat.id) {
                Some(index) => self.state.controls[index].clone(),
                None => Control::new(anticipating, seat.role, self.court().config()),
            };
            control.role = seat.role;
            control
        });
        self.state.controls = controls.collect();
    }

    /// Adds a finished rally to the volleys with each friend on the court.
    pub(super) fn credit_friends(&mut self, volleys: u64) {
        let Some(catalog) = self.catalog.as_deref().filter(|_| volleys > 0) else { return };
        let (progression, events_before) = (&mut self.state.progression, self.events.len());
        for role in self.state.controls.iter_mut().map(|control| &mut control.role) {
            let Some(index) = role.friend else { continue };
            let Some(friend) = catalog.friends().get(usize::from(index)) else { continue };
            let before = friend.level(progression);
            progression.add_volleys_with(&friend.id, volleys);
            let level = friend.level(progression);
            if level > before {
                role.profile = Some(friend.profile_at(level));
                self.events.push_back(Event::FriendLeveled { friend: index, level });
            }
        }
        if self.events.len() > events_before {
            self.expect_change();
        }
    }

    fn wanted_seats(&self) -> Seats {
        let mut seats: Seats = self.seats().into_iter().take(self.own_paddles()).collect();
        for seat in &mut seats {
            (seat.slot, seat.role) = Default::default();
        }
        let Some(catalog) = self.catalog() else { return seats };
        let mut lineup = catalog.lineup(self.progression());
        let first = |side| seats.iter().position(|seat| seat.side == side);
        let (player, partner) = (first(Side::Player), first(Side::Partner));
        let anticipates = |&index: &usize| {
            self.state.controls[index].steering.controller.on(Side::Partner)
                == Controller::Anticipate
        };
        if let Some((friend, index)) = lineup.next().zip(partner.filter(anticipates)) {
            seats[index] = self.seat_for(friend, seats[index].id, Side::Partner, 0, None);
        }
        let (Some(player), Some(partner)) = (player, partner) else { return seats };

        let balls = self.court().balls();
        for (ball, row) in balls.iter().filter(|ball| is_bought(ball.id.0)).zip(1..) {
            let Some(pair) = lineup.next().zip(lineup.next()) else { break };
            if ball.is_in_use() && seats.remaining_capacity() >= 2 {
                seats.extend([(pair.0, Side::Player), (pair.1, Side::Partner)].map(
                    |(friend, side)| {
                        self.seat_for(friend, friend_paddle_id(row, side), side, row, Some(ball.id))
                    },
                ));
                for front in [player, partner] {
                    seats[front].role.own_ball = Some(balls[0].id);
                }
            }
        }
        seats
    }

    fn seat_for(
        &self,
        (index, friend): (u8, &Friend),
        id: PaddleId,
        side: Side,
        row: u8,
        own_ball: Option<BallId>,
    ) -> Seat {
        let profile = Some(friend.profile_at(friend.level(self.progression())));
        let role = Role { own_ball, friend: Some(index), profile };
        Seat { id, side, slot: PaddleSlot { row, modifiers: Some(friend.modifiers) }, role }
    }
}
