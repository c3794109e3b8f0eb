//! The results as rows, for the terminal and for a spreadsheet.

use super::{Axis, Outcome};

const FIGURES: [&str; 7] =
    ["rallies", "median", "p99", "longest", "longest_seconds", "friendship_per_minute", "verdict"];

fn rows(sweep: &[Axis], outcomes: &[Outcome]) -> Vec<Vec<String>> {
    let headings =
        ["venue"].into_iter().chain(sweep.iter().map(|axis| axis.name.as_str())).chain(FIGURES);
    let mut rows = vec![headings.map(str::to_owned).collect()];
    for Outcome { venue, values, figures, verdict, .. } in outcomes {
        let mut row = vec![venue.clone()];
        row.extend(values.iter().map(f64::to_string));
        row.extend(
            [figures.rallies, figures.median, figures.p99, figures.longest]
                .map(|count| count.to_string()),
        );
        row.extend([
            format!("{:.0}", figures.longest_seconds),
            format!("{:.2}", figures.friendship_per_minute),
            verdict.clone(),
        ]);
        rows.push(row);
    }
    rows
}

pub fn text(sweep: &[Axis], outcomes: &[Outcome]) -> String {
    let mut text = align(&rows(sweep, outcomes));
    let mut reasons: Vec<_> = outcomes
        .iter()
        .filter(|outcome| outcome.verdict == "impossible")
        .map(|outcome| &outcome.advice)
        .collect();
    reasons.sort();
    reasons.dedup();
    text.extend(reasons.into_iter().map(|reason| format!("impossible: {reason}\n")));
    text
}

pub fn csv(sweep: &[Axis], outcomes: &[Outcome]) -> String {
    to_csv(&rows(sweep, outcomes))
}

pub fn align(rows: &[Vec<String>]) -> String {
    let widths: Vec<_> = (0..rows[0].len())
        .map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| {
        row.iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell:>width$}"))
            .collect::<Vec<_>>()
            .join("  ")
    };
    rows.iter().map(|row| line(row) + "\n").collect()
}

pub fn to_csv(rows: &[Vec<String>]) -> String {
    let cell = |cell: &String| {
        if cell.contains([',', '"', '\n']) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.clone()
        }
    };
    rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(",") + "\n").collect()
}
