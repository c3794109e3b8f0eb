use godot::prelude::*;
use idle_court_core::economy::RallySummary;
use idle_court_core::study::{Report, Study};

use crate::support::worker::Worker;

pub fn start_worker(study: Study) -> Worker<Report> {
    Worker::start(study.ticks(), |progress| study.play(progress))
}

#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct RallyStudy {
    #[var(get, no_set)]
    progress: PhantomVar<f64>,
    worker: Option<Worker<Report>>,
}

#[godot_api]
impl RallyStudy {
    #[func]
    fn is_finished(&self) -> bool {
        self.worker.as_ref().is_none_or(Worker::is_finished)
    }

    #[func]
    fn get_report(&mut self) -> VarDictionary {
        self.worker
            .as_mut()
            .map(|worker| to_dictionary(&worker.wait().summary()))
            .unwrap_or_default()
    }

    #[func]
    fn get_progress(&self) -> f64 {
        self.worker.as_ref().map_or(1.0, Worker::share_done)
    }
}

impl RallyStudy {
    pub fn start(study: Study) -> Gd<Self> {
        Gd::from_object(Self { progress: PhantomVar::default(), worker: Some(start_worker(study)) })
    }
}

pub fn to_dictionary(summary: &RallySummary) -> VarDictionary {
    vdict! {
        "rallies" => summary.rallies,
        "hits" => summary.hits,
        "median" => summary.median,
        "p99" => summary.p99,
        "longest" => summary.longest,
        "longest_seconds" => summary.longest_seconds,
        "longest_chain" => summary.longest_chain,
        "best_rally_pay" => summary.best_rally_pay,
        "friendship_per_minute" => summary.friendship_per_minute,
        "histogram" => &PackedInt64Array::from(summary.histogram.as_slice()),
        "histogram_bar_width" => summary.histogram_bar_width,
        "verdict" => summary.verdict.as_str(),
        "advice" => summary.advice.as_str(),
        "is_scripted" => summary.is_scripted,
    }
}
