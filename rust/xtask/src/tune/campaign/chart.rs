//! The buyer's income and rally lengths over the days, as an SVG with logarithmic scales.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;

use super::{DAY_SECONDS, Step};
use crate::tune::FONT;

type Series = (&'static str, RGBColor, fn(&Step) -> f64);

const INCOME: &[Series] =
    &[("Friendship a minute, on auto-play", RGBColor(217, 100, 43), |step| {
        step.friendship_per_minute
    })];
const RALLIES: &[Series] = &[
    ("Volleys in a rally, 99th percentile", RGBColor(143, 134, 224), |step| step.p99 as f64),
    ("Volleys in a rally, median", RGBColor(47, 143, 131), |step| step.median as f64),
];

pub(super) fn draw(file: &Path, steps: &[Step]) -> Result<()> {
    let picture = SVGBackend::new(file, (920, 600)).into_drawing_area();
    picture.fill(&WHITE)?;
    let days = (steps[steps.len() - 1].seconds / DAY_SECONDS).floor() + 1.0;
    for (panel, series) in picture.split_evenly((2, 1)).iter().zip([INCOME, RALLIES]) {
        let highest = series.iter().flat_map(|line| steps.iter().map(line.2)).fold(10.0, f64::max);
        let mut chart = ChartBuilder::on(panel)
            .margin(12)
            .x_label_area_size(44)
            .y_label_area_size(70)
            .build_cartesian_2d(0.0..days, (1.0..3.0 * highest).log_scale())?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .label_style(FONT)
            .x_desc("Days, of 2 hours open and 8 away")
            .y_label_formatter(&f64::to_string)
            .draw()?;
        for &(name, color, value) in series {
            let points =
                steps.iter().map(|step| (step.seconds / DAY_SECONDS, value(step).max(1.0)));
            chart
                .draw_series(LineSeries::new(points, color.filled()).point_size(2))?
                .label(name)
                .legend(move |(x, y)| Circle::new((x + 10, y), 4, color.filled()));
        }
        let corner = SeriesLabelPosition::LowerRight;
        chart.configure_series_labels().position(corner).label_font(FONT).draw()?;
    }
    Ok(picture.present()?)
}
