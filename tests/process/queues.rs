//! The tests run in two queues at once, one test at a time in each.

use std::sync::{Mutex, MutexGuard, PoisonError};

pub type Turn = MutexGuard<'static, ()>;

/// The tests of the game share its project folder, and spend most of their time waiting.
pub static GAME: Mutex<()> = Mutex::new(());
/// The tests of the zip each have their own project, and keep one core busy.
pub static PACKAGE: Mutex<()> = Mutex::new(());

/// Ignores poisoning, so that a failed test does not fail the next one.
pub fn wait_for(queue: &'static Mutex<()>) -> Turn {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
