//! One venue's sweep as an SVG: each cell shows the median rally, coloured by its verdict.

use super::svg::{document, escape, text};
use super::{Axis, Outcome};

const CELL: (usize, usize) = (64, 40);
const MARGIN: (usize, usize) = (100, 56);
const LEGEND_WIDTH: usize = 130;
const COLORS: [(&str, &str); 6] = [
    ("too_short", "#3d8bd9"),
    ("good", "#2fae5c"),
    ("too_even", "#d9c520"),
    ("too_long", "#f07f18"),
    ("never_ends", "#e0304e"),
    ("impossible", "#808080"),
];

/// `outcomes` are sorted by the first axis, then the second.
pub fn svg(sweep: &[Axis], outcomes: &[Outcome]) -> String {
    let (across, down) = (&sweep[0], sweep.get(1));
    let rows = down.map_or(1, |axis| axis.values.len());
    let (right, bottom) = (MARGIN.0 + across.values.len() * CELL.0, MARGIN.1 + rows * CELL.1);
    let (width, height) =
        ((right + LEGEND_WIDTH).max(460), (bottom + 60).max(MARGIN.1 + 24 * COLORS.len()));
    let mut parts = vec![
        text(MARGIN.0, 30, "start", &format!("{}: median volleys in a rally", outcomes[0].venue)),
        text((MARGIN.0 + right) / 2, bottom + 44, "middle", &across.name),
    ];
    for (index, outcome) in outcomes.iter().enumerate() {
        let (x, y) = (MARGIN.0 + index / rows * CELL.0, bottom - (index % rows + 1) * CELL.1);
        let median = outcome.figures.median;
        // Longer rallies are darker, so the slope shows inside one verdict too.
        let opacity = 0.05 + 0.15 * (median as f64 + 1.0).ln().min(5.0);
        parts.push(swatch(x, y, CELL, &outcome.verdict, opacity, &outcome.advice));
        let label = if outcome.figures.rallies == 0 { "-".into() } else { median.to_string() };
        parts.push(text(x + CELL.0 / 2, y + 25, "middle", &label));
    }
    for (column, value) in across.values.iter().enumerate() {
        parts.push(text(
            MARGIN.0 + column * CELL.0 + CELL.0 / 2,
            bottom + 20,
            "middle",
            &value.to_string(),
        ));
    }
    if let Some(down) = down {
        for (row, value) in down.values.iter().enumerate() {
            parts.push(text(MARGIN.0 - 8, bottom - row * CELL.1 - 15, "end", &value.to_string()));
        }
        let name = text(0, 0, "middle", &down.name);
        parts.push(format!(
            r#"<g transform="translate(24 {}) rotate(-90)">{name}</g>"#,
            (MARGIN.1 + bottom) / 2
        ));
    }
    for (row, (verdict, _)) in COLORS.iter().enumerate() {
        let y = MARGIN.1 + row * 24;
        parts.push(swatch(right + 16, y, (18, 18), verdict, 0.6, verdict));
        parts.push(text(right + 40, y + 14, "start", &verdict.replace('_', " ")));
    }
    document(width, height, &parts)
}

fn swatch(
    x: usize,
    y: usize,
    (width, height): (usize, usize),
    verdict: &str,
    opacity: f64,
    tooltip: &str,
) -> String {
    let (_, fill) =
        COLORS.iter().find(|color| color.0 == verdict).unwrap_or(&COLORS[COLORS.len() - 1]);
    let title = escape(tooltip);
    format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" fill-opacity="{opacity:.2}" stroke="white"><title>{title}</title></rect>"#
    )
}
