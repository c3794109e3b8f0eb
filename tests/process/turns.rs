//! The tests run in two queues, side by side. Those on the game share its project and mostly wait
//! on the clock. Those on the zip have projects of their own, and keep one core busy.

use std::sync::{Mutex, MutexGuard, PoisonError};

pub type Turn = MutexGuard<'static, ()>;

pub static GAME: Mutex<()> = Mutex::new(());
pub static PACKAGE: Mutex<()> = Mutex::new(());

/// A test that failed must not fail the next.
pub fn wait_for(queue: &'static Mutex<()>) -> Turn {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
