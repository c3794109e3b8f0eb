use godot::prelude::*;
use idle_court_core::study::{Report, Study};

use crate::worker::Worker;

pub const HISTOGRAM_BARS: u64 = 40;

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
        self.worker.as_mut().map(|worker| to_dictionary(worker.wait())).unwrap_or_default()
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

pub fn to_dictionary(report: &Report) -> VarDictionary {
    let (bar_width, bars) = report.histogram(HISTOGRAM_BARS);
    let histogram: PackedInt64Array = bars.into_iter().map(|rallies| rallies as i64).collect();
    vdict! {
        "rallies" => report.lengths.len() as i64,
        "hits" => report.hits as i64,
        "median" => report.percentile(50) as i64,
        "p99" => report.percentile(99) as i64,
        "longest" => report.longest as i64,
        "longest_seconds" => report.longest_seconds,
        "friendship_per_minute" => report.friendship_per_minute,
        "histogram" => &histogram,
        "histogram_bar_width" => bar_width as i64,
        "verdict" => report.verdict().name(),
        "advice" => report.advice(),
    }
}
