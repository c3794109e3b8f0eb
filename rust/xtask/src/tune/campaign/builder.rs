//! The targets for the builder, for layouts and for wishes. docs/tuning.md lists them too.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::targets::{percent, rule_gaps, worst};
use super::{DAY_SECONDS, Rule, Step};
use crate::report::{self, Measure, Target};

const NIGHT_HOURS: u64 = 8;
/// A ball ignores toys after 20 s with no hit. The rest is time for it to cross the court.
const STALL_SECONDS: f64 = 30.0;
const GOOD_AIMS: [&str; 3] = ["pay", "height", "chain"];

/// The report of `CourtShop.start_builder`, which docs/reference.md describes.
#[derive(Clone, Deserialize)]
pub(super) struct Building {
    steps: Vec<Step>,
    pub rules: Vec<Rule>,
    evenings: u64,
    wishes: Vec<Wish>,
    trials: Vec<Trial>,
    toys: Vec<String>,
    pub finds: String,
}

#[derive(Clone, Default, Deserialize)]
struct Wish {
    goal: String,
    amount: u64,
    venue: String,
    hours: Vec<Option<u64>>,
    meets_itself: bool,
}

#[derive(Clone, Default, Deserialize)]
struct Trial {
    slots: u64,
    venue: String,
    has_one_ball: bool,
    aim: Option<String>,
    layout: BTreeMap<String, IgnoredAny>,
    is_end: bool,
    friendship_per_minute: f64,
    median: f64,
    p99: f64,
    longest_chain: u64,
    longest_seconds: f64,
    longest_lull_seconds: f64,
}

impl Trial {
    fn aim(&self) -> &str {
        self.aim.as_deref().unwrap_or("random")
    }

    fn name(&self) -> String {
        format!("{}, {} slots, {}", self.venue, self.slots, self.aim())
    }
}

impl Building {
    fn at_end<'a>(&'a self, aim: &'a str) -> impl Iterator<Item = &'a Trial> {
        self.trials.iter().filter(move |trial| trial.is_end && trial.aim() == aim)
    }

    /// The median of `value` over the layouts for `aim` at the end in that venue.
    fn usual(&self, aim: &str, venue: &str, value: fn(&Trial) -> f64) -> f64 {
        let trials = self.at_end(aim).filter(|trial| trial.venue == venue);
        let mut values = Vec::from_iter(trials.map(value));
        values.sort_by(f64::total_cmp);
        values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
    }
}

pub(super) fn measure(building: &Building) -> Vec<Measure> {
    use Target::{Max, Min};
    let end = building.steps.last().cloned().unwrap_or_default();
    let each_layout = |name, target, value: fn(&Trial) -> f64| {
        worst(name, target, building.trials.iter().map(|trial| (value(trial), trial.name())))
    };
    let each_random = |name, target, value: fn(&Trial) -> f64| {
        worst(name, target, building.at_end("random").map(|trial| (value(trial), trial.name())))
    };
    let each_venue = |name, target, [aim, other]: [&str; 2], value: fn(&Trial) -> f64| {
        let ratio = |trial: &Trial| value(trial) / building.usual(other, &trial.venue, value);
        worst(name, target, building.at_end(aim).map(|trial| (ratio(trial), trial.venue.clone())))
    };
    let income = |trial: &Trial| trial.friendship_per_minute;
    let best = || building.trials.iter().filter(|trial| GOOD_AIMS.contains(&trial.aim()));
    let unused = building.toys.iter().filter(|&toy| best().all(|it| !it.layout.contains_key(toy)));
    let unused = Vec::from_iter(unused.cloned());
    let wishes = |name, target, outcomes| {
        Measure::new(name, outcomes, target, format!("of {} wishes", building.wishes.len()))
    };
    let met_within = |nights: u64| {
        let tries = building.wishes.iter().flat_map(|wish| &wish.hours);
        percent(tries.map(|hours| hours.is_some_and(|hours| hours <= nights * NIGHT_HOURS)))
    };
    vec![
        Measure::new(
            "Everything bought by the builder (days)",
            end.seconds / DAY_SECONDS,
            Min(14.0),
            "",
        ),
        rule_gaps("builder", Max(2.0), &building.rules, &end),
        each_random("Median rally, in random layouts", Min(15.0), |trial| trial.median),
        each_random("99th percentile, in random layouts (x median)", Min(2.0), |trial| {
            trial.p99 / trial.median
        }),
        each_layout("Longest rally, in any layout (minutes)", Max(15.0), |trial| {
            trial.longest_seconds / 60.0
        }),
        each_layout("Longest time with no hit, in any layout (s)", Max(STALL_SECONDS), |trial| {
            trial.longest_lull_seconds
        }),
        each_venue("Income, searched (x random)", Min(1.5), ["pay", "random"], income),
        each_venue("Income, searched for pay (x for height)", Min(1.2), ["pay", "height"], income),
        each_venue(
            "Median, searched for height (x for pay)",
            Min(1.2),
            ["height", "pay"],
            |trial| trial.median,
        ),
        Measure::new("Toys in no best layout", unused.len() as f64, Max(0.0), unused.join(", ")),
        wishes(
            "Evenings with a wish (%)",
            Min(90.0),
            100.0 * building.wishes.len() as f64 / building.evenings as f64,
        ),
        wishes("Wishes met within a night (%)", Min(90.0), met_within(1)),
        wishes("Wishes met within three nights (%)", Min(100.0), met_within(3)),
        wishes(
            "Wishes met with no change (%)",
            Max(25.0),
            percent(building.wishes.iter().map(|wish| wish.meets_itself)),
        ),
    ]
}

pub(super) fn layout_rows(building: &Building) -> Vec<Vec<String>> {
    let headings =
        "slots venue aim balls friendship_per_minute median p99 chain longest_seconds toys";
    let row = |trial: &Trial| {
        vec![
            trial.slots.to_string(),
            trial.venue.clone(),
            trial.aim().into(),
            if trial.has_one_ball { "one" } else { "all" }.into(),
            format!("{:.0}", trial.friendship_per_minute),
            trial.median.to_string(),
            trial.p99.to_string(),
            trial.longest_chain.to_string(),
            format!("{:.0}", trial.longest_seconds),
            Vec::from_iter(trial.layout.keys().cloned()).join(" "),
        ]
    };
    [report::headings(headings)].into_iter().chain(building.trials.iter().map(row)).collect()
}

pub(super) fn wish_rows(building: &Building) -> Vec<Vec<String>> {
    let row = |Wish { goal, amount, venue, hours, meets_itself }: &Wish| {
        let hours = hours.iter().map(|hours| hours.map_or("never".into(), |it| it.to_string()));
        let hours = Vec::from_iter(hours).join(" ");
        vec![goal.clone(), amount.to_string(), venue.clone(), hours, meets_itself.to_string()]
    };
    let headings = report::headings("wish amount venue hours_to_meet met_with_no_change");
    [headings].into_iter().chain(building.wishes.iter().map(row)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn good_building() -> Building {
        let trial = |aim: Option<&str>, friendship_per_minute, median| Trial {
            aim: aim.map(Into::into),
            layout: [("hoop".into(), IgnoredAny)].into(),
            is_end: true,
            friendship_per_minute,
            median,
            p99: 400.0,
            ..Trial::default()
        };
        let rule = |day| Rule { id: "toy".into(), seconds: f64::from(day) * DAY_SECONDS };
        Building {
            steps: vec![Step { seconds: 15.0 * DAY_SECONDS, ..Step::default() }],
            rules: (0..15).map(rule).collect(),
            evenings: 1,
            wishes: vec![Wish { hours: vec![Some(8); 20], ..Wish::default() }],
            trials: vec![
                trial(None, 100.0, 50.0),
                trial(Some("pay"), 150.0, 50.0),
                trial(Some("height"), 120.0, 60.0),
                trial(Some("stall"), 1.0, 1.0),
            ],
            toys: vec!["hoop".into()],
            finds: String::new(),
        }
    }

    #[test]
    fn each_fault_misses_its_own_target() {
        let faults: [fn(&mut Building); 14] = [
            |building| building.steps[0].seconds = 13.9 * DAY_SECONDS,
            |building| building.rules.truncate(13),
            |building| building.trials[0].median = 14.0,
            |building| building.trials[0].p99 = 99.0,
            |building| building.trials[3].longest_seconds = 901.0,
            |building| building.trials[3].longest_lull_seconds = 31.0,
            |building| building.trials[0].friendship_per_minute = 101.0,
            |building| building.trials[2].friendship_per_minute = 126.0,
            |building| building.trials[2].median = 59.0,
            |building| building.trials[..3].iter_mut().for_each(|trial| trial.layout.clear()),
            |building| building.evenings = 2,
            |building| building.wishes[0].hours[..3].fill(Some(9)),
            |building| building.wishes[0].hours[0] = None,
            |building| building.wishes[0].meets_itself = true,
        ];
        let measures = measure(&good_building());
        assert!(measures.len() == faults.len() && measures.iter().all(Measure::is_met));
        for (index, fault) in faults.into_iter().enumerate() {
            let mut building = good_building();
            fault(&mut building);
            assert!(!measure(&building)[index].is_met(), "{}", measures[index].name);
        }
    }
}
