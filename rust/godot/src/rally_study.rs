use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};

use godot::prelude::*;
use idle_court_core::study::{Progress, Report, Study};

pub const HISTOGRAM_BARS: u64 = 40;

/// A study being played on a thread of its own.
pub struct StudyThread {
    ticks: u64,
    progress: Arc<Progress>,
    worker: Option<JoinHandle<Report>>,
    report: Report,
}

impl StudyThread {
    pub fn start(study: Study) -> Self {
        let (ticks, progress) = (study.ticks(), Arc::<Progress>::default());
        let watched = progress.clone();
        let worker = thread::spawn(move || study.play(&watched));
        Self { ticks, progress, worker: Some(worker), report: Report::default() }
    }

    pub fn is_finished(&self) -> bool {
        self.worker.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn share_played(&self) -> f64 {
        if self.is_finished() {
            1.0
        } else {
            self.progress.ticks_played.load(Relaxed) as f64 / self.ticks.max(1) as f64
        }
    }

    pub fn wait(&mut self) -> &Report {
        if let Some(report) = self.worker.take().and_then(|worker| worker.join().ok()) {
            self.report = report;
        }
        &self.report
    }
}

impl Drop for StudyThread {
    /// The thread runs this library's code, so it must end before a reload takes that away.
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Relaxed);
        self.wait();
    }
}

#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct RallyStudy {
    #[var(get, no_set)]
    progress: PhantomVar<f64>,
    thread: Option<StudyThread>,
}

#[godot_api]
impl RallyStudy {
    #[func]
    fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(StudyThread::is_finished)
    }

    #[func]
    fn get_report(&mut self) -> VarDictionary {
        self.thread.as_mut().map(|thread| to_dictionary(thread.wait())).unwrap_or_default()
    }

    #[func]
    fn get_progress(&self) -> f64 {
        self.thread.as_ref().map_or(1.0, StudyThread::share_played)
    }
}

impl RallyStudy {
    pub fn start(study: Study) -> Gd<Self> {
        Gd::from_object(Self {
            progress: PhantomVar::default(),
            thread: Some(StudyThread::start(study)),
        })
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
