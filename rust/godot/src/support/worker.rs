//! Runs a long job from the core on a background thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};

use idle_court_core::study::Progress;

pub struct Worker<T: Default> {
    total: u64,
    progress: Arc<Progress>,
    thread: Option<JoinHandle<T>>,
    result: T,
}

impl<T: Default + Send + 'static> Worker<T> {
    /// `total` is what the work's `Progress` counts up to.
    pub fn start(total: u64, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::<Progress>::default();
        let watched = progress.clone();
        let thread = Some(thread::spawn(move || work(&watched)));
        Self { total, progress, thread, result: T::default() }
    }
}

impl<T: Default> Worker<T> {
    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn share_done(&self) -> f64 {
        if self.is_finished() {
            1.0
        } else {
            self.progress.done.load(Relaxed) as f64 / self.total.max(1) as f64
        }
    }

    pub fn wait(&mut self) -> &T {
        if let Some(result) = self.thread.take().and_then(|thread| thread.join().ok()) {
            self.result = result;
        }
        &self.result
    }

    pub fn into_result(mut self) -> T {
        self.wait();
        std::mem::take(&mut self.result)
    }
}

impl<T: Default> Drop for Worker<T> {
    /// The thread runs this library's code, so it must end before a hot reload unloads the library.
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Relaxed);
        self.wait();
    }
}
