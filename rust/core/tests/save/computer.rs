use std::fs;

use idle_court_core::economy::Progression;
use idle_court_core::game::{Game, Pace};
use idle_court_core::save::{Problem, RealDisk, Session};

use crate::folder::Folder;

/// A folder and the game that uses it, driven as a SaveManager drives them. Time away pays 1 a second.
pub struct Computer {
    pub folder: Folder,
    pub game: Game,
    pub session: Option<Session>,
}

impl Computer {
    pub fn new() -> Self {
        Self { folder: Folder::new(), game: Game::without_court(), session: None }
    }

    pub fn launch(&mut self, now: f64) -> Option<Problem> {
        (self.session, self.game) = (None, Game::without_court());
        self.game.progression_mut().write_idle_rate(60.0);
        let launch = Session::open(Box::new(RealDisk), self.folder.path(""), &mut self.game, now);
        launch.first_write.unwrap();
        self.session = Some(launch.session);
        launch.problem
    }

    /// Any time since the last call was a sleep.
    pub fn save(&mut self, now: f64) {
        let Some(session) = &mut self.session else { return };
        self.game.observe_time(now, Pace::Running);
        session.collect_gap(&mut self.game);
        session.start_write(self.game.progression_to_save(now), None, now);
        session.finish_writes().unwrap_or(Ok(())).unwrap();
    }

    pub fn quit(&mut self, now: f64) {
        self.save(now);
        if let Some(session) = &mut self.session {
            session.pay_held_gap(&mut self.game);
        }
        self.save(now);
        self.session = None;
    }

    pub fn resolve(&mut self, keeps_mine: bool, now: f64) -> Result<(), Problem> {
        self.save(now);
        let (session, mine) = (self.session.as_mut().unwrap(), self.game.progression_to_save(now));
        if keeps_mine {
            session.keep_mine(&mut self.game)?;
        } else {
            session.take_theirs(&mut self.game, &mine, now)?;
        }
        self.save(now);
        Ok(())
    }

    pub fn has_conflict(&self) -> bool {
        self.session.as_ref().is_some_and(Session::has_conflict)
    }

    pub fn progression(&self) -> &Progression {
        self.game.progression()
    }

    pub fn file(&self) -> Vec<u8> {
        fs::read(self.folder.path("")).unwrap_or_default()
    }

    pub fn receive(&self, bytes: impl AsRef<[u8]>) {
        fs::write(self.folder.path(""), bytes).unwrap();
    }
}
