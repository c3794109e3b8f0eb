use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use serde::Serialize;

/// With more, a heat map is unreadable and a full grid takes hours.
const MAX_VALUES: usize = 50;

/// One tunable, and the values to try.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Axis {
    pub name: String,
    pub values: Vec<f64>,
}

impl FromStr for Axis {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, values) =
            text.split_once('=').context("write NAME=FROM:TO:STEPS or NAME=A,B,C")?;
        let values = match Vec::from_iter(values.split(':'))[..] {
            [list] => list.split(',').map(number).collect::<Result<_>>()?,
            [from, to, steps] => range(number(from)?, number(to)?, steps)?,
            _ => bail!("a range is FROM:TO:STEPS"),
        };
        ensure!(values.len() <= MAX_VALUES, "a sweep has at most {MAX_VALUES} values");
        Ok(Self { name: name.trim().into(), values })
    }
}

fn range(from: f64, to: f64, steps: &str) -> Result<Vec<f64>> {
    let steps = steps.trim().parse().unwrap_or(0);
    ensure!(
        (2..=MAX_VALUES).contains(&steps),
        "STEPS is how many values to try: a whole number from 2 to {MAX_VALUES}"
    );
    let values = (0..steps).map(|step| from + (to - from) * step as f64 / (steps - 1) as f64);
    // Rounded, so that three tenths is not shown as 0.30000000000000004.
    Ok(values.map(|value| (value * 1e6).round() / 1e6).collect())
}

fn number(text: &str) -> Result<f64> {
    let number = text.trim().parse().unwrap_or(f64::NAN);
    ensure!(number.is_finite(), "\"{text}\" is not a number");
    Ok(number)
}

#[cfg(test)]
mod tests {
    use super::Axis;

    #[test]
    fn a_range_includes_both_ends() {
        assert_eq!("a=0.1:0.4:4".parse::<Axis>().unwrap().values, [0.1, 0.2, 0.3, 0.4]);
    }

    #[test]
    fn a_list_keeps_its_order() {
        assert_eq!("a=3, 1,2".parse::<Axis>().unwrap().values, [3.0, 1.0, 2.0]);
    }

    #[test]
    fn a_bad_sweep_says_what_is_wrong() {
        for (text, cause) in [
            ("a", "NAME="),
            ("a=1:2", "FROM:TO:STEPS"),
            ("a=1:2:0.5", "STEPS is"),
            ("a=nan", "not a number"),
        ] {
            assert!(text.parse::<Axis>().unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
