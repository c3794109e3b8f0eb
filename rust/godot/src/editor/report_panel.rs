use godot::classes::text_server::AutowrapMode;
use godot::classes::{Button, EditorInterface, IVBoxContainer, Label, ProgressBar, VBoxContainer};
use godot::prelude::*;
use idle_court_core::study::{Report, Verdict};

use super::histogram::CourtHistogram;
use crate::court::Court;
use crate::rally_study::start_worker;
use crate::worker::Worker;

const STUDY_SECONDS: f64 = 8.0 * 3600.0;

/// The top of a Court's inspector. Its parts are found by name, as a reload clears its fields.
#[derive(GodotClass)]
#[class(tool, init, internal, base = VBoxContainer)]
pub struct CourtReportPanel {
    study: Option<Worker<Report>>,
    base: Base<VBoxContainer>,
}

#[godot_api]
impl IVBoxContainer for CourtReportPanel {
    fn process(&mut self, _delta: f64) {
        let mut bar = self.part::<ProgressBar>("Progress");
        bar.set_visible(self.study.is_some());
        if let Some(mut study) = self.study.take_if(|study| study.is_finished()) {
            self.show(study.wait());
        } else if let Some(study) = &self.study {
            bar.set_as_ratio(study.share_done());
        }
    }
}

#[godot_api]
impl CourtReportPanel {
    #[func]
    fn play(&mut self) {
        let edited = EditorInterface::singleton()
            .get_inspector()
            .and_then(|inspector| inspector.get_edited_object());
        let Some(court) = edited.and_then(|object| object.try_cast::<Court>().ok()) else { return };
        match Court::study(&court, STUDY_SECONDS, true) {
            Ok(study) => self.study = Some(start_worker(study)),
            Err(problem) => {
                self.say(&format!("This court cannot be played: {problem}."), "error_color")
            }
        }
    }
}

impl CourtReportPanel {
    pub fn build() -> Gd<Self> {
        let mut panel = Self::new_alloc();
        let mut button = Button::new_alloc();
        button.set_text("Play 8 Hours");
        button.set_tooltip_text("Plays a copy of this court on auto-play with its current values.");
        button.connect("pressed", &panel.callable("play"));
        panel.add_child(&button);

        let paragraph = || {
            let mut label = Label::new_alloc();
            label.set_autowrap_mode(AutowrapMode::WORD_SMART);
            label.upcast()
        };
        let parts: [(&str, Gd<godot::classes::Control>); 4] = [
            ("Progress", ProgressBar::new_alloc().upcast()),
            ("Verdict", paragraph()),
            ("Histogram", CourtHistogram::new_alloc().upcast()),
            ("Figures", paragraph()),
        ];
        for (name, mut part) in parts {
            part.set_name(name);
            part.hide();
            panel.add_child(&part);
        }
        panel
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
