//! Runs a long job from the core on a background thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use idle_court_core::study::Progress;
use parking_lot::Mutex;

/// Threads that were told to stop. Waiting for one to get its turn on a core would hold a frame.
static STOPPING: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// The threads run this library's code, so they must end before it is unloaded.
pub fn wait_for_stopped() {
    STOPPING.lock().drain(..).for_each(|thread| _ = thread.join());
}

/// Dropping it stops the job.
pub struct Worker<T> {
    total: u64,
    progress: Arc<Progress>,
    thread: Option<(JoinHandle<()>, mpsc::Receiver<T>)>,
    result: T,
}

impl<T: Default + Send + 'static> Worker<T> {
    /// `total` is what the work's `Progress` counts up to.
    pub fn start(total: u64, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::<Progress>::default();
        let (watched, (sender, receiver)) = (progress.clone(), mpsc::channel());
        let thread = thread::spawn(move || _ = sender.send(work(&watched)));
        Self { total, progress, thread: Some((thread, receiver)), result: T::default() }
    }
}

impl<T: Default> Worker<T> {
    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(|(thread, _)| thread.is_finished())
    }

    pub fn share_done(&self) -> f64 {
        if self.is_finished() {
            1.0
        } else {
            self.progress.done.load(Relaxed) as f64 / self.total.max(1) as f64
        }
    }

    pub fn wait(&mut self) -> &T {
        if let Some((thread, receiver)) = self.thread.take() {
            self.result = thread.join().ok().and(receiver.recv().ok()).unwrap_or_default();
        }
        &self.result
    }

    pub fn into_result(mut self) -> T {
        self.wait();
        std::mem::take(&mut self.result)
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Relaxed);
        let mut stopping = STOPPING.lock();
        stopping.extract_if(.., |thread| thread.is_finished()).for_each(|thread| _ = thread.join());
        stopping.extend(self.thread.take().map(|(thread, _)| thread));
    }
}
