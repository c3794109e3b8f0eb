//! The cheapest buyer's income and rally height over the days, as an SVG with logarithmic scales.

use super::{DAY_SECONDS, Step};
use crate::tune::svg::{document, escape, text};

const LEFT: f64 = 80.0;
const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 200.0;
/// Over each panel for its title, and under it for the days.
const MARGIN: f64 = 40.0;

struct Line {
    name: &'static str,
    color: &'static str,
    value: fn(&Step) -> f64,
}

pub(super) fn svg(steps: &[Step]) -> String {
    let income = [Line { name: "", color: "#d9642b", value: |step| step.friendship_per_minute }];
    let height = [
        Line { name: "99th percentile", color: "#8f86e0", value: |step| step.p99 as f64 },
        Line { name: "median", color: "#2f8f83", value: |step| step.median as f64 },
    ];
    let pitch = HEIGHT + 2.0 * MARGIN;
    let mut parts = panel(steps, MARGIN, "Friendship a minute, on auto-play", &income);
    parts.extend(panel(steps, MARGIN + pitch, "Volleys in a rally", &height));
    parts.push(text(LEFT + WIDTH / 2.0, 2.0 * pitch, "middle", "Days, of 2 hours open and 8 away"));
    document(LEFT + WIDTH + 120.0, 2.0 * pitch + 16.0, &parts)
}

fn panel(steps: &[Step], top: f64, title: &str, lines: &[Line]) -> Vec<String> {
    let power = |line: &Line, step| (line.value)(step).max(1.0).log10();
    let powers = || lines.iter().flat_map(|line| steps.iter().map(|step| power(line, step)));
    let lowest = powers().fold(f64::INFINITY, f64::min).floor();
    let highest = powers().fold(lowest + 1.0, f64::max).ceil();
    let days = (steps[steps.len() - 1].seconds / DAY_SECONDS).floor() + 1.0;
    let x = |day: f64| LEFT + WIDTH * day / days;
    let y = |power: f64| top + HEIGHT * (highest - power) / (highest - lowest);

    let mut parts = vec![text(LEFT, top - 14.0, "start", title)];
    for power in lowest as i32..=highest as i32 {
        let level = y(power.into());
        parts.push(format!(r##"<path d="M{LEFT} {level:.1}h{WIDTH}" stroke="#ddd"/>"##));
        parts.push(text(LEFT - 8.0, level + 4.0, "end", &10_f64.powi(power).to_string()));
    }
    for day in (0..=days as u32).step_by((days / 15.0).ceil() as usize) {
        parts.push(text(x(day.into()), top + HEIGHT + 20.0, "middle", &day.to_string()));
    }
    for line in lines {
        let Line { name, color, .. } = line;
        let points: Vec<_> = steps
            .iter()
            .map(|step| (x(step.seconds / DAY_SECONDS), y(power(line, step))))
            .collect();
        let stairs: String = points.iter().map(|(x, y)| format!("H{x:.1}V{y:.1}")).collect();
        parts.push(format!(
            r#"<path d="M{LEFT} {:.1}{stairs}H{}" fill="none" stroke="{color}" stroke-width="1.5"/>"#,
            points[0].1,
            LEFT + WIDTH
        ));
        for (step, (x, y)) in steps.iter().zip(&points) {
            let tooltip = escape(&step.name());
            parts.push(format!(
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.5" fill="{color}"><title>{tooltip}</title></circle>"#
            ));
        }
        parts.push(text(LEFT + WIDTH + 8.0, points[points.len() - 1].1 + 4.0, "start", name));
    }
    parts
}
