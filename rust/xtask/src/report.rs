//! Measured values with their targets, and tables for the terminal or a spreadsheet.

use std::fmt::{self, Display};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use comfy_table::{Table, presets};

#[derive(Clone, Copy)]
pub enum Target {
    Min(f64),
    Max(f64),
    Over(f64),
    Under(f64),
    Between(f64, f64),
    /// The value is shown for information only.
    None,
}

pub struct Measure {
    pub name: String,
    pub value: f64,
    pub target: Target,
    /// The raw figures behind the value, or where it was found.
    pub detail: String,
}

impl Measure {
    pub fn new(name: impl Display, value: f64, target: Target, detail: impl Display) -> Self {
        Self { name: name.to_string(), value, target, detail: detail.to_string() }
    }

    /// One time as a multiple of another. Both are in seconds.
    pub fn time_ratio(name: impl Display, time: f64, baseline: f64, target: Target) -> Self {
        let [shown, shown_baseline] = [time, baseline].map(Duration::from_secs_f64);
        Self::new(
            name,
            time / baseline,
            target,
            format!("{shown:.2?} against {shown_baseline:.2?}"),
        )
    }

    pub fn is_met(&self) -> bool {
        match self.target {
            Target::Min(limit) => self.value >= limit,
            Target::Max(limit) => self.value <= limit,
            Target::Over(limit) => self.value > limit,
            Target::Under(limit) => self.value < limit,
            Target::Between(min, max) => (min..=max).contains(&self.value),
            Target::None => true,
        }
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Min(limit) => write!(f, "at least {limit}"),
            Self::Max(limit) => write!(f, "at most {limit}"),
            Self::Over(limit) => write!(f, "over {limit}"),
            Self::Under(limit) => write!(f, "under {limit}"),
            Self::Between(min, max) => write!(f, "{min} to {max}"),
            Self::None => Ok(()),
        }
    }
}

pub fn print_measures(measures: &[Measure]) {
    let mut rows = vec![headings("result measure found target detail")];
    for measure in measures {
        rows.push(vec![
            if measure.is_met() { "ok" } else { "MISSED" }.into(),
            measure.name.clone(),
            format!("{:.2}", measure.value),
            measure.target.to_string(),
            measure.detail.clone(),
        ]);
    }
    print_table(&rows);
}

pub fn require_met(measures: &[Measure]) -> Result<()> {
    let missed = measures.iter().filter(|measure| !measure.is_met());
    let missed = Vec::from_iter(missed.map(|measure| measure.name.as_str()));
    ensure!(missed.is_empty(), "{}", missed.join("; "));
    Ok(())
}

/// The first row of a table, from names with spaces between them.
pub fn headings(names: &str) -> Vec<String> {
    names.split(' ').map(str::to_owned).collect()
}

pub fn print_table(rows: &[Vec<String>]) {
    println!("{}\n", Table::new().load_preset(presets::NOTHING).add_rows(rows).trim_fmt());
}

pub fn write_csv(file: &Path, rows: &[Vec<String>]) -> Result<()> {
    let mut writer = csv::Writer::from_path(file)?;
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    Ok(writer.flush()?)
}
