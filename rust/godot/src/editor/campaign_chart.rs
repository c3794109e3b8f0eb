use godot::classes::{Control, EditorInterface, IControl};
use godot::global::HorizontalAlignment;
use godot::prelude::*;
use idle_court_core::study::{DAY_SECONDS, Step};

const HEIGHT: f32 = 240.0;

type Series = (&'static str, fn(&Step) -> f64);

const SERIES: [Series; 2] = [
    ("Friendship a minute", |step| step.friendship_per_minute),
    ("Median rally", |step| step.median as f64),
];

/// Income and rally length over the days, on logarithmic scales, with a dot for each purchase.
#[derive(GodotClass)]
#[class(tool, init, internal, base = Control)]
pub struct CourtCampaignChart {
    steps: Vec<Step>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for CourtCampaignChart {
    fn draw(&mut self) {
        let mut canvas = self.to_gd().upcast::<Control>();
        let ([first, .., last], Some(font)) = (&self.steps[..], canvas.get_theme_default_font())
        else {
            return;
        };
        let color = |name| canvas.get_theme_color_ex(name).theme_type("Editor").done();
        let (accent, ink, paper) =
            (color("accent_color"), color("font_color"), color("dark_color_2"));
        let (size, font_size) = (canvas.get_size(), canvas.get_theme_default_font_size());
        let line = 1.5 * font_size as f32;
        let band = (size.y - line) / SERIES.len() as f32;
        let mut labels = vec![
            (size.y, "day 0".to_owned(), HorizontalAlignment::LEFT),
            (size.y, format!("day {:.0}", last.seconds / DAY_SECONDS), HorizontalAlignment::RIGHT),
        ];
        for (index, (name, value)) in SERIES.into_iter().enumerate() {
            let frame =
                Rect2::from_components(0.0, index as f32 * band + line, size.x, band - line);
            let title = format!("{name}: {:.0} to {:.0}", value(first), value(last));
            labels.push((frame.position.y, title, HorizontalAlignment::LEFT));
            canvas.draw_rect(frame, paper);
            let points = self.points(value, frame.grow(-4.0));
            canvas.draw_polyline_ex(&points, accent).width(1.0).antialiased(true).done();
            for &point in points.as_slice() {
                canvas.draw_circle(point, 2.0, accent);
            }
        }
        for (y, text, alignment) in labels {
            let label = canvas.draw_string_ex(&font, Vector2::new(0.0, y - 4.0), &text);
            label.alignment(alignment).width(size.x).font_size(font_size).modulate(ink).done();
        }
    }
}

impl CourtCampaignChart {
    pub fn plot(&mut self, steps: Vec<Step>) {
        let has_line = steps.len() > 1;
        self.steps = steps;
        let height = HEIGHT * EditorInterface::singleton().get_editor_scale();
        let mut control = self.base_mut();
        control.set_custom_minimum_size(Vector2::new(0.0, height));
        control.set_visible(has_line);
        control.queue_redraw();
    }

    fn points(&self, value: fn(&Step) -> f64, frame: Rect2) -> PackedVector2Array {
        let plotted =
            |step: &Step| Vector2::new(step.seconds as f32, -value(step).max(1.0).ln() as f32);
        let points = Vec::from_iter(self.steps.iter().map(plotted));
        let start = Rect2::new(points[0], Vector2::splat(0.01));
        let bounds = points.iter().fold(start, |bounds, &point| bounds.expand(point));
        let place = |point| frame.position + (point - bounds.position) / bounds.size * frame.size;
        points.into_iter().map(place).collect()
    }
}
