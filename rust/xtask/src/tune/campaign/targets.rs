//! What the game promises of its climb and its pace. docs/tuning.md lists the same targets.

use std::fmt;

use super::{Campaign, DAY_SECONDS, Step};
use crate::tune::table;

/// By chance alone, one study of a court is this far under another about once in twenty.
const NOISE: f64 = 0.03;

pub(super) struct Finding {
    measure: &'static str,
    bound: Bound,
    value: f64,
    /// Where the worst value was found.
    place: String,
    pub is_met: bool,
}

#[derive(Clone, Copy)]
enum Bound {
    Min(f64),
    Max(f64),
    Over(f64),
    Under(f64),
}

impl Bound {
    fn holds(self, value: f64) -> bool {
        match self {
            Self::Min(limit) => value >= limit,
            Self::Max(limit) => value <= limit,
            Self::Over(limit) => value > limit,
            Self::Under(limit) => value < limit,
        }
    }

    /// Larger is worse, and a value that is not a number is worst.
    fn badness(self, value: f64) -> f64 {
        match self {
            _ if value.is_nan() => f64::INFINITY,
            Self::Min(_) | Self::Over(_) => -value,
            Self::Max(_) | Self::Under(_) => value,
        }
    }
}

pub(super) fn judge(campaign: &Campaign) -> Vec<Finding> {
    use Bound::{Max, Min, Over, Under};
    let cheapest = &campaign.orders[0];
    let (start, end) = (&cheapest[0], &cheapest[cheapest.len() - 1]);
    let every_state = |measure, bound, value: fn(&Step) -> f64| {
        let states = campaign.orders.iter().enumerate().flat_map(|(order, steps)| {
            steps.iter().map(move |step| (value(step), format!("order {order}, {}", step.name())))
        });
        worst(measure, bound, states)
    };
    let each_purchase = |measure, bound, value: fn(&Step, &Step) -> f64| {
        let pairs = cheapest.windows(2);
        worst(measure, bound, pairs.map(|pair| (value(&pair[0], &pair[1]), pair[1].name())))
    };
    let once = |measure, bound, value| worst(measure, bound, [(value, String::new())].into_iter());
    let gain = |before: &Step, after: &Step| {
        100.0 * (after.friendship_per_minute / before.friendship_per_minute - 1.0)
    };
    let good_gains = percent(cheapest.windows(2).map(|pair| gain(&pair[0], &pair[1]) >= 5.0));
    let fair_absences = percent(cheapest.iter().flat_map(|step| {
        step.idle_rates.iter().map(|rate| (rate / step.friendship_per_minute - 1.0).abs() <= 0.1)
    }));
    let first_hour = cheapest[1..].iter().filter(|step| step.seconds <= 3600.0).count();
    let unbought = (campaign.unbought.len() as f64, campaign.unbought.join(", "));
    let unearned = (campaign.unearned.len() as f64, campaign.unearned.join(", "));
    let pages = campaign.pages.iter().map(|page| (page.seconds, page.feat.clone()));
    let mut news: Vec<_> =
        cheapest.iter().map(|step| (step.seconds, step.name())).chain(pages).collect();
    news.sort_by(|a, b| a.0.total_cmp(&b.0));
    let lulls =
        news.windows(2).map(|pair| ((pair[1].0 - pair[0].0) / DAY_SECONDS, pair[1].1.clone()));
    vec![
        every_state("Median rally", Min(15.0), |step| step.median as f64),
        every_state("99th percentile (x median)", Min(2.0), |step| {
            step.p99 as f64 / step.median as f64
        }),
        every_state("Longest rally (minutes)", Max(15.0), |step| step.longest_seconds / 60.0),
        every_state("An unattended paddle (x auto-play)", Under(1.0), |step| {
            step.unattended_per_minute / step.friendship_per_minute
        }),
        once(
            "The cheapest buyer's verdicts that are not good",
            Max(0.0),
            cheapest.iter().filter(|step| step.verdict != "good").count() as f64,
        ),
        once("A rally of 100 at the end (x ten of 10)", Min(3.0), campaign.long_rally_ratio),
        once("Median at the end (x start)", Min(3.0), end.median as f64 / start.median as f64),
        once(
            "Income at the end (x start)",
            Min(100.0),
            end.friendship_per_minute / start.friendship_per_minute,
        ),
        once("Purchases that add 5% or more (%)", Over(50.0), good_gains),
        each_purchase("Smallest gain (%, less noise)", Min(-100.0 * NOISE), gain),
        once("First purchase (minutes)", Max(3.0), campaign.first_purchase_seconds / 60.0),
        once("Purchases in the first hour", Min(8.0), first_hour as f64),
        each_purchase("Longest wait (days)", Max(1.0), |before, after| {
            (after.seconds - before.seconds) / DAY_SECONDS
        }),
        once("Everything bought (days)", Min(14.0), end.seconds / DAY_SECONDS),
        worst("Items never bought", Max(0.0), [unbought].into_iter()),
        once("Absences paid within 10% (%)", Min(100.0), fair_absences),
        worst("Pages that auto-play never earns", Max(0.0), [unearned].into_iter()),
        worst("Longest time with no page or purchase (days)", Under(2.0), lulls),
    ]
}

pub(super) fn text(findings: &[Finding]) -> String {
    let headings = ["measure", "found", "target", "", "worst at"].map(str::to_owned).into();
    let rows = findings.iter().map(|Finding { measure, bound, value, place, is_met }| {
        let outcome = if *is_met { "met" } else { "MISSED" };
        vec![
            measure.to_string(),
            format!("{value:.2}"),
            bound.to_string(),
            outcome.into(),
            place.clone(),
        ]
    });
    table::align(&Vec::from_iter([headings].into_iter().chain(rows)))
}

fn worst(
    measure: &'static str,
    bound: Bound,
    values: impl Iterator<Item = (f64, String)>,
) -> Finding {
    let found = values.max_by(|a, b| bound.badness(a.0).total_cmp(&bound.badness(b.0)));
    let (value, place) = found.unwrap_or((f64::NAN, String::new()));
    Finding { measure, bound, value, place, is_met: bound.holds(value) }
}

fn percent(outcomes: impl Iterator<Item = bool>) -> f64 {
    let outcomes: Vec<_> = outcomes.collect();
    100.0 * outcomes.iter().filter(|&&is_so| is_so).count() as f64 / outcomes.len() as f64
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Min(limit) => write!(f, "at least {limit}"),
            Self::Max(limit) => write!(f, "at most {limit}"),
            Self::Over(limit) => write!(f, "over {limit}"),
            Self::Under(limit) => write!(f, "under {limit}"),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { measure, bound, value, place, .. } = self;
        write!(f, "{measure}: {value:.2}, but must be {bound}. {place}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tune::campaign::Page;

    /// Ten purchases in the first hour, then one every half day.
    fn good_campaign() -> Campaign {
        let steps = (0..50_i32).map(|index| {
            let income = 20.0 * 1.2_f64.powi(index);
            Step {
                seconds: f64::from(index.min(10) * 300 + (index - 10).max(0) * 18_000),
                idle_rates: vec![income],
                median: 20 + 2 * index as u64,
                p99: 400,
                friendship_per_minute: income,
                verdict: "good".into(),
                ..Step::default()
            }
        });
        Campaign {
            orders: vec![steps.clone().collect(), steps.collect()],
            unbought: Vec::new(),
            pages: vec![Page { feat: "ending".into(), seconds: 21.0 * DAY_SECONDS }],
            unearned: Vec::new(),
            first_purchase_seconds: 100.0,
            long_rally_ratio: 4.0,
        }
    }

    #[test]
    fn each_fault_misses_its_own_target() {
        let faults: [fn(&mut Campaign); 18] = [
            |campaign| campaign.orders[1][7].median = 14,
            |campaign| campaign.orders[1][7].p99 = 60,
            |campaign| campaign.orders[1][7].longest_seconds = 901.0,
            |campaign| campaign.orders[1][0].unattended_per_minute = 20.0,
            |campaign| campaign.orders[0][7].verdict = "too_long".into(),
            |campaign| campaign.long_rally_ratio = 2.9,
            |campaign| campaign.orders[0][49].median = 59,
            |campaign| campaign.orders[0][49].friendship_per_minute = 1999.0,
            |campaign| {
                campaign.orders[0][1..30]
                    .iter_mut()
                    .for_each(|step| step.friendship_per_minute = 20.0)
            },
            |campaign| campaign.orders[0][1].friendship_per_minute = 19.0,
            |campaign| campaign.first_purchase_seconds = 181.0,
            |campaign| campaign.orders[0][8..11].iter_mut().for_each(|step| step.seconds = 3601.0),
            |campaign| campaign.orders[0][49].seconds += 20_000.0,
            |campaign| campaign.orders[0].truncate(37),
            |campaign| campaign.unbought.push("pony".into()),
            |campaign| campaign.orders[0][0].idle_rates = vec![17.9],
            |campaign| campaign.unearned.push("moon".into()),
            |campaign| campaign.pages[0].seconds += DAY_SECONDS,
        ];
        let findings = judge(&good_campaign());
        assert!(findings.len() == faults.len() && findings.iter().all(|finding| finding.is_met));
        for (index, fault) in faults.into_iter().enumerate() {
            let mut campaign = good_campaign();
            fault(&mut campaign);
            assert!(!judge(&campaign)[index].is_met, "{}", findings[index].measure);
        }
    }
}
