use std::str::FromStr;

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
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, values) =
            text.split_once('=').ok_or("write NAME=FROM:TO:STEPS or NAME=A,B,C")?;
        let values = match values.split(':').collect::<Vec<_>>()[..] {
            [list] => list.split(',').map(number).collect::<Result<Vec<_>, _>>()?,
            [from, to, steps] => {
                let (from, to) = (number(from)?, number(to)?);
                let steps = steps
                    .trim()
                    .parse::<usize>()
                    .ok()
                    .filter(|steps| (2..=MAX_VALUES).contains(steps));
                let steps = steps.ok_or(format!(
                    "STEPS is how many values to try: a whole number from 2 to {MAX_VALUES}"
                ))?;
                // Rounded, so that a tenth is not shown as 0.30000000000000004.
                (0..steps)
                    .map(|step| {
                        ((from + (to - from) * step as f64 / (steps - 1) as f64) * 1e6).round()
                            / 1e6
                    })
                    .collect()
            }
            _ => return Err("a range is FROM:TO:STEPS".into()),
        };
        if values.len() > MAX_VALUES {
            return Err(format!("a sweep has at most {MAX_VALUES} values"));
        }
        Ok(Self { name: name.trim().into(), values })
    }
}

fn number(text: &str) -> Result<f64, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .ok_or(format!("\"{text}\" is not a number"))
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
            assert!(text.parse::<Axis>().unwrap_err().contains(cause), "{text}");
        }
    }
}
