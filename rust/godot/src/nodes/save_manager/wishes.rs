//! Makes and checks the shop's wishes on a background thread.

use godot::prelude::*;
use idle_court_core::study::WishStudy;

use super::SaveManager;
use super::saving::Wait;
use crate::support::worker::Worker;

impl SaveManager {
    pub(super) fn run_wish_study(this: &Gd<Self>) {
        let finished = Self::with_save(this, |save, game| {
            // The idle rate goes first, as the player may be waiting to see it.
            if !game.wants_wish_study() || save.rate_job.is_some() {
                save.wish_job = None;
                return None;
            }
            save.wish_job.get_or_insert_with(|| {
                let study = WishStudy::new(game);
                Worker::start(0, |progress| study.play(progress))
            });
            save.wish_job.take_if(|job| job.is_finished())
        });
        let Some(news) = finished.flatten().map(Worker::into_result) else { return };
        let game = this.bind().game.clone();
        if game.write(|game| game.finish_wish_study(news)) {
            Self::write(this, Wait::No);
        }
    }
}
