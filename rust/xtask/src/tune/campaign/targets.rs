//! The buyers' targets for rally length and for the pace of the game. docs/tuning.md lists them too.

use super::{Campaign, DAY_SECONDS, Rule, Step};
use crate::report::{Measure, Target};

/// Two studies of the same court differ in income by this share about one time in twenty.
const NOISE: f64 = 0.03;

pub(super) fn measure(campaign: &Campaign) -> Vec<Measure> {
    use Target::{Max, Min, Over, Under};
    let cheapest = &campaign.orders[0];
    let (start, end) = (&cheapest[0], &cheapest[cheapest.len() - 1]);
    let every_state = |name, target, value: fn(&Step) -> f64| {
        let states = campaign.orders.iter().enumerate().flat_map(|(order, steps)| {
            steps.iter().map(move |step| (value(step), format!("order {order}, {}", step.name())))
        });
        worst(name, target, states)
    };
    let each_purchase = |name, target, value: fn(&Step, &Step) -> f64| {
        let pairs = cheapest.windows(2);
        worst(name, target, pairs.map(|pair| (value(&pair[0], &pair[1]), pair[1].name())))
    };
    let once = |name, target, value| Measure::new(name, value, target, "");
    let gain = |before: &Step, after: &Step| 100.0 * (after.income() / before.income() - 1.0);
    let good_gains = percent(cheapest.windows(2).map(|pair| gain(&pair[0], &pair[1]) >= 5.0));
    let fair_absences = percent(cheapest.iter().flat_map(|step| {
        step.idle_rates.iter().map(|rate| (rate / step.friendship_per_minute - 1.0).abs() <= 0.1)
    }));
    let first_hour = cheapest[1..].iter().filter(|step| step.seconds <= 3600.0).count();
    let none_of =
        |name, ids: &[String]| Measure::new(name, ids.len() as f64, Max(0.0), ids.join(", "));
    let pages = campaign.pages.iter().map(|page| (page.seconds, page.feat.clone()));
    let mut events: Vec<_> =
        cheapest.iter().map(|step| (step.seconds, step.name())).chain(pages).collect();
    events.sort_by(|a, b| a.0.total_cmp(&b.0));
    let gaps =
        events.windows(2).map(|pair| ((pair[1].0 - pair[0].0) / DAY_SECONDS, pair[1].1.clone()));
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
            "The buyer's verdicts that are not good",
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
        once("Everything bought by the buyer (days)", Max(35.0), end.seconds / DAY_SECONDS),
        none_of("Items never bought", &campaign.unbought),
        once("Absences paid within 10% (%)", Min(100.0), fair_absences),
        none_of("Pages that auto-play never earns", &campaign.unearned),
        worst("Longest time with no page or purchase (days)", Under(2.0), gaps),
        rule_gaps("buyer", Max(3.0), &campaign.rules, end),
    ]
}

pub(super) fn rule_gaps(player: &str, target: Target, rules: &[Rule], end: &Step) -> Measure {
    let before_end = rules.iter().filter(|rule| rule.seconds <= end.seconds);
    let times = before_end.map(|rule| (rule.seconds, &*rule.id)).chain([(end.seconds, "the end")]);
    let gaps = times.scan(0.0, |last, (seconds, id)| {
        Some(((seconds - std::mem::replace(last, seconds)) / DAY_SECONDS, format!("before {id}")))
    });
    worst(&format!("Longest time with no new rule, for the {player} (days)"), target, gaps)
}

/// Each value comes with the place where it was found. One that is not a number is the worst.
pub(super) fn worst(
    name: &str,
    target: Target,
    values: impl Iterator<Item = (f64, String)>,
) -> Measure {
    let badness = |value: f64| match target {
        _ if value.is_nan() => f64::INFINITY,
        Target::Min(_) | Target::Over(_) => -value,
        _ => value,
    };
    let found = values.max_by(|a, b| badness(a.0).total_cmp(&badness(b.0)));
    let (value, place) = found.unwrap_or((f64::NAN, String::new()));
    Measure::new(name, value, target, place)
}

pub(super) fn percent(outcomes: impl Iterator<Item = bool>) -> f64 {
    let outcomes: Vec<_> = outcomes.collect();
    100.0 * outcomes.iter().filter(|&&is_so| is_so).count() as f64 / outcomes.len() as f64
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
            rules: (1..=10)
                .map(|day| Rule { id: "toy".into(), seconds: 2.0 * f64::from(day) * DAY_SECONDS })
                .collect(),
            unearned: Vec::new(),
            first_purchase_seconds: 100.0,
            long_rally_ratio: 4.0,
        }
    }

    #[test]
    fn each_fault_misses_its_own_target() {
        let faults: [fn(&mut Campaign); 19] = [
            |campaign| campaign.orders[1][7].median = 14,
            |campaign| campaign.orders[1][7].p99 = 60,
            |campaign| campaign.orders[1][7].longest_seconds = 901.0,
            |campaign| campaign.orders[1][0].unattended_per_minute = 20.0,
            |campaign| campaign.orders[0][7].verdict = "too_long".into(),
            |campaign| campaign.long_rally_ratio = 2.9,
            |campaign| campaign.orders[0][49].median = 59,
            |campaign| campaign.orders[0][49].friendship_per_minute = 1999.0,
            |campaign| {
                campaign.orders[0][1..30].iter_mut().for_each(|step| {
                    (step.friendship_per_minute, step.idle_rates[0]) = (20.0, 20.0)
                })
            },
            |campaign| campaign.orders[0][1].friendship_per_minute = 10.0,
            |campaign| campaign.first_purchase_seconds = 181.0,
            |campaign| campaign.orders[0][8..11].iter_mut().for_each(|step| step.seconds = 3601.0),
            |campaign| campaign.orders[0][49].seconds += 20_000.0,
            |campaign| campaign.orders[0][49].seconds = 35.1 * DAY_SECONDS,
            |campaign| campaign.unbought.push("pony".into()),
            |campaign| campaign.orders[0][0].idle_rates = vec![17.9],
            |campaign| campaign.unearned.push("moon".into()),
            |campaign| campaign.pages[0].seconds += DAY_SECONDS,
            |campaign| campaign.rules.truncate(8),
        ];
        let measures = measure(&good_campaign());
        assert!(measures.len() == faults.len() && measures.iter().all(Measure::is_met));
        for (index, fault) in faults.into_iter().enumerate() {
            let mut campaign = good_campaign();
            fault(&mut campaign);
            assert!(!measure(&campaign)[index].is_met(), "{}", measures[index].name);
        }
    }
}
