//! One venue's sweep as an SVG. Each cell shows the median rally and the verdict.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Axis, FONT, Outcome};

/// `outcomes` are sorted by the first axis, then the second.
pub fn draw(file: &Path, sweep: &[Axis], outcomes: &[Outcome]) -> Result<()> {
    let no_axis = Axis { name: String::new(), values: Vec::new() };
    let (across, down) = (&sweep[0], sweep.get(1).unwrap_or(&no_axis));
    let (columns, rows) = (across.values.len(), down.values.len().max(1));
    let size = (100 + 90 * columns.max(4) as u32, 120 + 48 * rows.max(3) as u32);
    let picture = SVGBackend::new(file, size).into_drawing_area();
    picture.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&picture)
        .caption(format!("{}: median volleys in a rally", outcomes[0].venue), FONT)
        .margin(16)
        .set_left_and_bottom_label_area_size(60)
        .build_cartesian_2d(-0.5..columns as f64 - 0.5, -0.5..rows as f64 - 0.5)?;
    chart
        .configure_mesh()
        .disable_mesh()
        .label_style(FONT)
        .x_desc(&across.name)
        .y_desc(&down.name)
        .x_labels(columns)
        .y_labels(rows)
        .x_label_formatter(&|&column| label(across, column))
        .y_label_formatter(&|&row| label(down, row))
        .draw()?;

    let (cells, centered) =
        (chart.plotting_area(), TextStyle::from(FONT).pos(Pos::new(HPos::Center, VPos::Center)));
    for (index, Outcome { figures, verdict, .. }) in outcomes.iter().enumerate() {
        let (x, y) = ((index / rows) as f64, (index % rows) as f64);
        // Longer rallies are darker, which shows the slope between cells with the same verdict.
        let opacity = 0.05 + 0.15 * (figures.median as f64).ln_1p().min(5.0);
        let fill = color(verdict).mix(opacity).filled();
        cells.draw(&Rectangle::new([(x - 0.49, y - 0.48), (x + 0.49, y + 0.48)], fill))?;
        let median = if figures.rallies == 0 { "-".into() } else { figures.median.to_string() };
        cells.draw(&Text::new(median, (x, y + 0.17), &centered))?;
        cells.draw(&Text::new(verdict.replace('_', " "), (x, y - 0.17), &centered))?;
    }
    Ok(picture.present()?)
}

/// Cells are at whole coordinates. A tick between two cells has no label.
fn label(axis: &Axis, coordinate: f64) -> String {
    let value = axis.values.get(coordinate as usize).filter(|_| coordinate.fract() == 0.0);
    value.map(f64::to_string).unwrap_or_default()
}

fn color(verdict: &str) -> RGBColor {
    match verdict {
        "too_short" => RGBColor(61, 139, 217),
        "good" => RGBColor(47, 174, 92),
        "too_even" => RGBColor(217, 197, 32),
        "too_long" => RGBColor(240, 127, 24),
        "never_ends" => RGBColor(224, 48, 78),
        _ => RGBColor(128, 128, 128),
    }
}
