//! Writes saves on a thread of its own, so a slow disk never holds up a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::problem::Problem;
use super::replays::Unwritten;
use super::store::Store;
use crate::economy::Progression;

type Outcome = Result<(), Problem>;

/// Slow work that fills in the progress on the writer's thread. The save is written even if it fails.
pub type Prepare = Box<dyn FnOnce(&mut Progression) -> Outcome + Send>;

struct Job {
    progression: Progression,
    replays: Unwritten,
    prepare: Option<Prepare>,
}

/// Dropping it finishes the writes it was given and then frees the save's lock.
pub struct Writer {
    store: Arc<Mutex<Store>>,
    saves: Option<Sender<Job>>,
    /// Each outcome comes with the number of queued saves that it covers.
    outcomes: Receiver<(usize, Outcome)>,
    unsettled: usize,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn new(store: Store) -> Self {
        let store = Arc::new(Mutex::new(store));
        let (saves, queue) = mpsc::channel::<Job>();
        let ((report, outcomes), shared) = (mpsc::channel(), store.clone());
        let thread = thread::spawn(move || {
            let mut replays = Unwritten::new();
            while let Ok(mut job) = queue.recv() {
                // Of the saves that piled up behind a slow write, only the newest matters.
                let mut count = 1;
                for newer in queue.try_iter() {
                    replays.extend(std::mem::replace(&mut job, newer).replays);
                    count += 1;
                }
                replays.extend(job.replays);
                let prepared = job.prepare.map_or(Ok(()), |prepare| prepare(&mut job.progression));
                let written = lock(&shared).write_with(&job.progression, &mut replays);
                if report.send((count, written.and(prepared))).is_err() {
                    return;
                }
            }
        });
        Self { store, saves: Some(saves), outcomes, unsettled: 0, thread: Some(thread) }
    }

    /// Returns at once.
    pub fn start(&mut self, progression: Progression) {
        self.start_with(progression, Unwritten::new(), None);
    }

    pub(super) fn start_with(
        &mut self,
        progression: Progression,
        replays: Unwritten,
        prepare: Option<Prepare>,
    ) {
        let job = Job { progression, replays, prepare };
        if self.saves.as_ref().is_some_and(|saves| saves.send(job).is_ok()) {
            self.unsettled += 1;
        }
    }

    /// Blocks until the write in progress ends, but does not wait for queued ones.
    pub(super) fn store(&self) -> MutexGuard<'_, Store> {
        lock(&self.store)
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

fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}
