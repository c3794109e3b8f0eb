//! Writes saves on a thread of its own, so a slow disk never holds up a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::problem::Problem;
use super::replays::Unwritten;
use super::store::Store;
use crate::economy::Progression;

type Outcome = Result<(), Problem>;

/// Dropping it finishes the writes it was given and then frees the save's lock.
pub struct Writer {
    saves: Option<Sender<(Progression, Unwritten)>>,
    /// Each outcome comes with the number of saves that it settles.
    outcomes: Receiver<(usize, Outcome)>,
    unsettled: usize,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn new(mut store: Store) -> Self {
        let (saves, queue) = mpsc::channel::<(Progression, Unwritten)>();
        let (report, outcomes) = mpsc::channel();
        let thread = thread::spawn(move || {
            let mut replays = Unwritten::new();
            while let Ok(first) = queue.recv() {
                // Of the saves that piled up behind a slow write, only the newest matters.
                let (mut count, mut newest) = (0, Progression::default());
                for (progression, more) in [first].into_iter().chain(queue.try_iter()) {
                    (count, newest) = (count + 1, progression);
                    replays.extend(more);
                }
                if report.send((count, store.write_with(&newest, &mut replays))).is_err() {
                    return;
                }
            }
        });
        Self { saves: Some(saves), outcomes, unsettled: 0, thread: Some(thread) }
    }

    /// Returns at once.
    pub fn start(&mut self, progression: Progression) {
        self.start_with(progression, Unwritten::new());
    }

    pub(super) fn start_with(&mut self, progression: Progression, replays: Unwritten) {
        if self.saves.as_ref().is_some_and(|saves| saves.send((progression, replays)).is_ok()) {
            self.unsettled += 1;
        }
    }

    /// The outcome of a write that has finished since the last call.
    pub fn poll(&mut self) -> Option<Outcome> {
        let (count, outcome) = self.outcomes.try_recv().ok()?;
        self.unsettled -= count;
        Some(outcome)
    }

    /// Waits for every write, and returns the outcome of the last.
    pub fn finish(&mut self) -> Option<Outcome> {
        let mut last = None;
        while self.unsettled > 0 {
            let (count, outcome) = self.outcomes.recv().ok()?;
            self.unsettled -= count;
            last = Some(outcome);
        }
        last
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.saves = None;
        if let Some(thread) = self.thread.take() {
            // A panic there has already been printed, and there is nobody left to tell.
            let _ = thread.join();
        }
    }
}
