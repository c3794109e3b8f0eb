use godot::classes::{Control, IVBoxContainer, Label, VBoxContainer};
use godot::prelude::*;
use idle_court_core::court::CourtError;
use idle_court_core::study::{Report, Study, Verdict};

use super::histogram::CourtHistogram;
use super::panel::{self, paragraph};
use crate::nodes::court::Court;
use crate::objects::rally_study::start_worker;
use crate::support::worker::Worker;

const SECONDS: f64 = 8.0 * 3600.0;
/// The panel polls, as no single signal covers every edit to a court, its children and their resources.
const CHECK_SECONDS: f64 = 0.25;
const OUT_OF_DATE: &str = "Out of date: the court has changed. Play it again.";
const RESULT_PARTS: [&str; 3] = ["Verdict", "Histogram", "Figures"];
const FADED: Color = Color::from_rgba(1.0, 1.0, 1.0, 0.4);

/// The panel at the top of a Court's inspector.
#[derive(GodotClass)]
#[class(tool, init, internal, base = VBoxContainer)]
pub struct CourtReportPanel {
    study: Option<Worker<Report>>,
    /// The study that the report came from, for detecting that the court has changed since.
    played: Option<Study>,
    seconds_since_check: f64,
    base: Base<VBoxContainer>,
}

#[godot_api]
impl IVBoxContainer for CourtReportPanel {
    fn process(&mut self, delta: f64) {
        if let Some(report) = panel::poll(self.to_gd().upcast(), &mut self.study) {
            self.show(&report);
        }
        self.seconds_since_check += delta;
        if self.seconds_since_check >= CHECK_SECONDS && self.study.is_none() {
            self.seconds_since_check = 0.0;
            self.mark_if_out_of_date();
        }
    }
}

#[godot_api]
impl CourtReportPanel {
    #[func]
    fn play(&mut self) {
        let Some(study) = study_of_edited() else { return };
        (self.played, self.study) = (study.clone().ok(), None);
        for name in RESULT_PARTS.into_iter().chain(["Stale"]) {
            self.part::<Control>(name).hide();
        }
        match study {
            Ok(study) => self.study = Some(start_worker(study)),
            Err(problem) => {
                self.say(&format!("This court cannot be played: {problem}."), "error_color")
            }
        }
    }
}

impl CourtReportPanel {
    pub fn build() -> Gd<Self> {
        let mut built = Self::new_alloc();
        let tooltip = "Simulates this court on auto-play, with what its shop's Preview has added.";
        let parts = [
            ("Stale", paragraph()),
            ("Verdict", paragraph()),
            ("Histogram", CourtHistogram::new_alloc().upcast()),
            ("Figures", paragraph()),
        ];
        panel::fill(&mut built, ("Play 8 Hours", tooltip), parts);
        built
    }

    fn mark_if_out_of_date(&self) {
        if !self.part::<Label>("Verdict").is_visible() {
            return;
        }
        let Some(study) = study_of_edited() else { return };
        let is_stale = study.ok() != self.played;
        let mut note = self.part::<Label>("Stale");
        note.set_text(OUT_OF_DATE);
        note.set_visible(is_stale);
        for name in RESULT_PARTS {
            self.part::<Control>(name).set_modulate(if is_stale { FADED } else { Color::WHITE });
        }
    }

    fn part<T: Inherits<Node>>(&self, name: &str) -> Gd<T> {
        self.base().get_node_as(name)
    }

    fn say(&self, verdict: &str, theme_color: &str) {
        let mut label = self.part::<Label>("Verdict");
        label.set_text(verdict);
        label.add_theme_color_override(
            "font_color",
            self.base().get_theme_color_ex(theme_color).theme_type("Editor").done(),
        );
        label.show();
    }

    fn show(&self, report: &Report) {
        self.say(
            &report.advice(),
            if report.verdict() == Verdict::Good { "success_color" } else { "warning_color" },
        );
        self.part::<CourtHistogram>("Histogram").bind_mut().plot(report);
        let mut figures = self.part::<Label>("Figures");
        figures.set_text(&format!(
            "{:.1} friendship a minute\n{} rallies: median {}, 99th percentile {}, longest {}",
            report.friendship_per_minute,
            report.lengths.len(),
            report.percentile(50),
            report.percentile(99),
            report.longest,
        ));
        figures.show();
    }
}

fn study_of_edited() -> Option<Result<Study, CourtError>> {
    Some(Court::study(&panel::inspected()?, SECONDS, true))
}
