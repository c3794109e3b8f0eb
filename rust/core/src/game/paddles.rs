//! The paddles and their controllers. All changes to the player's auto-play mode go through here.

use super::{Event, Game, Storage, is_bought};
use crate::control::{Control, Role, Steering};
use crate::court::{CourtError, PaddleId, PaddleSlot, Side};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PaddleSetup {
    pub id: PaddleId,
    pub side: Side,
    pub steering: Steering,
}

impl PaddleSetup {
    pub fn new(id: PaddleId, side: Side) -> Self {
        Self { id, side, steering: Steering::default() }
    }

    pub fn reads_keys(&self) -> bool {
        self.steering.reads_keys(self.side)
    }
}

impl Game {
    /// Every paddle, in order. The first on each side is the player's or the partner's.
    pub fn paddle_setups(&self) -> impl Iterator<Item = PaddleSetup> {
        let pairs = self.court().paddles().iter().zip(&self.state.controls);
        pairs.map(|(paddle, control)| PaddleSetup {
            id: paddle.id,
            side: paddle.side,
            steering: control.steering,
        })
    }

    pub fn paddle_setup(&self, id: PaddleId) -> Option<PaddleSetup> {
        self.paddle_setups().find(|setup| setup.id == id)
    }

    pub fn is_player(&self, id: PaddleId) -> bool {
        self.court().first_paddle(Side::Player).is_some_and(|player| player.id == id)
    }

    /// Whether auto-play is on for it. An AI controller on the player's paddle also counts.
    pub fn is_paddle_idle(&self, id: PaddleId) -> bool {
        self.paddle_setup(id).is_some_and(|PaddleSetup { side, steering, .. }| {
            steering.is_auto_play_on()
                || (steering.controller.plays_itself(side) && self.is_player(id))
        })
    }

    /// Replaces the host's own paddles. A retained paddle keeps its position and controller state. If
    /// every paddle asks for the same side, the second moves to the other.
    pub fn set_paddles(&mut self, setups: &[PaddleSetup]) -> Result<(), CourtError> {
        let own = setups.iter().filter(|setup| !is_bought(setup.id.0));
        let setups = &own.copied().collect::<Vec<_>>();
        setups.iter().try_for_each(|setup| setup.steering.check())?;
        let was_game_idle = self.is_idle();
        let was_idle = |setup: &PaddleSetup| match self.paddle_setup(setup.id) {
            Some(_) => self.is_paddle_idle(setup.id),
            None => setup.steering.is_auto_play_on(),
        };
        let modes: Vec<_> = setups.iter().map(|setup| (setup.id, was_idle(setup))).collect();
        let old: Vec<_> = self.paddle_setups().collect();
        let old_player = self.player_index().map(|index| old[index].id);
        let seats: Vec<_> =
            setups.iter().map(|setup| (setup.id, setup.side, PaddleSlot::default())).collect();
        let back_rows = self.back_rows();
        self.state.court.set_paddles(&seats)?;

        let controls = self.paddle_setups_for(setups).map(|setup| {
            match old.iter().position(|old| is_same_control(old, &setup)) {
                Some(index) => self.state.controls[index].with_steering(setup.steering),
                None => Control::new(setup.steering, Role::default(), self.court().config()),
            }
        });
        self.state.controls = controls.collect();
        // Before the first tick, the saved mode moves to whichever paddle becomes the player's.
        let moved = setups
            .iter()
            .position(|setup| Some(setup.id) == old_player && !self.is_player(setup.id));
        if let Some(index) =
            moved.filter(|_| self.court().ticks() == 0 && self.storage != Storage::None)
        {
            self.state.is_choice_pending =
                std::mem::take(&mut self.state.controls[index].steering.auto_play_chosen);
        }
        self.finish_mode_change(was_game_idle, &modes);
        self.seat_friends();
        self.resume_back_rows(back_rows);
        // The empty command moves balls that wait for a serve to the new partner.
        self.change_court(|_| {});
        Ok(())
    }

    /// Changes one paddle, if it is on the court. An invalid setting changes nothing.
    pub fn set_paddle(&mut self, setup: PaddleSetup) -> Result<(), CourtError> {
        let found = self.paddle_setups().enumerate().find(|(_, old)| old.id == setup.id);
        match found {
            Some((index, old)) if is_same_control(&old, &setup) => {
                setup.steering.check()?;
                self.change_steering(index, setup.steering);
                Ok(())
            }
            Some((index, _)) => {
                let mut setups: Vec<_> = self.paddle_setups().collect();
                setups[index] = setup;
                self.set_paddles(&setups)
            }
            None => Ok(()),
        }
    }

    /// Whether the player's paddle is steered by keys. Only then does the auto-play toggle key work.
    pub fn has_keyed_player(&self) -> bool {
        self.paddle_setups()
            .find(|setup| setup.side == Side::Player)
            .is_some_and(|setup| setup.reads_keys())
    }

    /// For the auto-play toggle key. It does not affect a paddle that a script steers.
    pub fn toggle_auto_play(&mut self) {
        if self.has_keyed_player() {
            self.choose_auto_play(self.state.progression.auto_play != Some(true));
        }
    }

    /// Sets the player's choice of mode, if there is a player's paddle.
    pub fn choose_auto_play(&mut self, auto_play_chosen: bool) {
        if let Some(index) = self.player_index() {
            let steering = self.state.controls[index].steering;
            self.change_steering(index, Steering { auto_play_chosen, ..steering });
        }
    }

    pub(super) fn player_index(&self) -> Option<usize> {
        self.court().paddles().iter().position(|paddle| paddle.side == Side::Player)
    }

    pub(super) fn change_steering(&mut self, index: usize, steering: Steering) {
        let id = self.court().paddles()[index].id;
        let (was_game_idle, was_idle) = (self.is_idle(), self.is_paddle_idle(id));
        self.state.controls[index].steering = steering;
        self.finish_mode_change(was_game_idle, &[(id, was_idle)]);
    }

    /// Gives the saved choice of mode to the player's paddle, now or when there is one.
    pub(super) fn apply_saved_choice(&mut self) {
        self.state.is_choice_pending = self.state.progression.auto_play.is_some();
        if let Some(index) = self.player_index() {
            self.change_steering(index, self.state.controls[index].steering);
        }
    }

    /// Queues `ModeChanged` for each paddle whose mode now differs from its entry in `modes`.
    pub(super) fn report_modes(&mut self, modes: &[(PaddleId, bool)]) {
        for &(paddle, was_idle) in modes {
            if self.is_paddle_idle(paddle) != was_idle {
                self.events.push_back(Event::ModeChanged { paddle, is_idle: !was_idle });
            }
        }
    }

    fn finish_mode_change(&mut self, was_game_idle: bool, modes: &[(PaddleId, bool)]) {
        if let Some(index) = self.player_index() {
            let chosen = &mut self.state.controls[index].steering.auto_play_chosen;
            let saved = &mut self.state.progression.auto_play;
            if std::mem::take(&mut self.state.is_choice_pending) {
                *chosen = saved.unwrap_or(*chosen);
            }
            *saved = Some(*chosen);
        }
        if self.is_idle() != was_game_idle {
            self.reset_streak();
            self.state.inactive_ticks = 0;
        }
        self.report_modes(modes);
    }

    /// `setups`, on the sides where the court has put them.
    fn paddle_setups_for(&self, setups: &[PaddleSetup]) -> impl Iterator<Item = PaddleSetup> {
        let pairs = setups.iter().zip(self.court().paddles());
        pairs.map(|(setup, paddle)| PaddleSetup { side: paddle.side, ..*setup })
    }
}

/// Whether the old controller state can be kept.
fn is_same_control(old: &PaddleSetup, new: &PaddleSetup) -> bool {
    let key =
        |setup: &PaddleSetup| (setup.id, setup.side, setup.steering.controller.on(setup.side));
    key(old) == key(new)
}
