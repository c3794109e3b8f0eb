use godot::classes::{Control, EditorInterface, IControl};
use godot::global::HorizontalAlignment;
use godot::prelude::*;
use idle_court_core::study::{HISTOGRAM_BARS, Report};

const HEIGHT: f32 = 110.0;

/// How many rallies ended at each length.
#[derive(GodotClass)]
#[class(tool, init, internal, base = Control)]
pub struct CourtHistogram {
    bars: Vec<u64>,
    volleys_a_bar: u64,
    median: u64,
    base: Base<Control>,
}

#[godot_api]
impl IControl for CourtHistogram {
    fn draw(&mut self) {
        let mut canvas = self.to_gd().upcast::<Control>();
        let (Some(&tallest), Some(font)) =
            (self.bars.iter().max(), canvas.get_theme_default_font())
        else {
            return;
        };
        let font_size = canvas.get_theme_default_font_size();
        let color = |name| canvas.get_theme_color_ex(name).theme_type("Editor").done();
        let (accent, ink) = (color("accent_color"), color("font_color"));
        let size = canvas.get_size();
        let (floor, bar_width) = (size.y - 1.5 * font_size as f32, size.x / self.bars.len() as f32);
        for (index, &rallies) in self.bars.iter().enumerate().filter(|bar| *bar.1 > 0) {
            let height = (floor * rallies as f32 / tallest as f32).max(1.0);
            let holds_median = index as u64 == self.median / self.volleys_a_bar;
            let bar = Rect2::from_components(
                index as f32 * bar_width,
                floor - height,
                bar_width - 1.0,
                height,
            );
            canvas.draw_rect(bar, if holds_median { ink } else { accent });
        }
        let longest = (self.bars.len() as u64 * self.volleys_a_bar - 1).to_string();
        for (text, alignment) in [
            ("0", HorizontalAlignment::LEFT),
            ("volleys in a rally", HorizontalAlignment::CENTER),
            (&longest, HorizontalAlignment::RIGHT),
        ] {
            let baseline = Vector2::new(0.0, size.y - 4.0);
            canvas
                .draw_string_ex(&font, baseline, text)
                .alignment(alignment)
                .width(size.x)
                .font_size(font_size)
                .modulate(ink)
                .done();
        }
    }
}

impl CourtHistogram {
    pub fn plot(&mut self, report: &Report) {
        (self.volleys_a_bar, self.bars) = report.histogram(HISTOGRAM_BARS);
        self.median = report.percentile(50);
        let mut control = self.base_mut();
        control.set_custom_minimum_size(Vector2::new(
            0.0,
            HEIGHT * EditorInterface::singleton().get_editor_scale(),
        ));
        control.set_visible(!report.lengths.is_empty());
        control.queue_redraw();
    }
}
