//! Searches for a layout by trial: change one thing, play it, and keep it if it scores better.

use std::sync::atomic::Ordering::Relaxed;

use glam::DVec2;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Progress, Report, sample};
use crate::court::MAX_ANGLE;
use crate::economy::{Ground, Item, Layout, LineUp, Place};
use crate::game::Game;

/// A layout is played in rounds that double in length, and is dropped as soon as it falls behind.
/// Each round has the share of the best score that the layout needs to go on.
const ROUNDS: [f64; 4] = [0.9, 0.97, 1.0, 1.0];
/// How much more a hit on a target counts toward `Aim::Chain` for each link before it.
const LINK_WEIGHT: f64 = 4.0;
/// The share of the steps that try a whole new layout, before the rest refine the best.
const RANDOM_SHARE: f64 = 0.15;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Pay,
    /// The longest rallies, in volleys.
    Height,
    Chain,
    /// The shortest rallies.
    Fall,
    /// The fewest hits.
    Stall,
    /// The fewest misses.
    Safety,
}

#[derive(Clone, Copy)]
pub(super) struct Search {
    pub aim: Aim,
    pub steps: usize,
    /// The length of a layout's first round.
    pub seconds: f64,
}

/// Totals over all the time that one layout has been played.
#[derive(Default)]
struct Totals {
    seconds: f64,
    friendship: f64,
    hits: f64,
    rallies: f64,
    chains: f64,
}

impl Search {
    /// Starts from `game`'s own layout, and changes nothing else.
    pub fn run(self, game: &Game, rng: &mut Pcg32, progress: &Progress) -> LineUp {
        let Some(ground) = game.ground() else { return game.line_up() };
        let play = |game: &Game, totals: &mut Totals, seconds: f64, rng: &mut Pcg32| {
            totals.add(&sample(game, seconds, rng.random(), progress), seconds);
            totals.score(self.aim)
        };
        let (mut best, mut best_totals) = (game.clone(), Totals::default());
        let mut best_score = play(&best, &mut best_totals, 4.0 * self.seconds, rng);
        for step in (0..self.steps).take_while(|_| !progress.is_cancelled.load(Relaxed)) {
            let layout = match (step as f64) < RANDOM_SHARE * self.steps as f64 {
                true => random_layout(&ground, rng),
                false => vary(best.layout().clone(), &ground, rng),
            };
            let rival = game.with_line_up(&LineUp { layout, ..game.line_up() });
            let mut totals = Totals::default();
            let wins = ROUNDS.iter().enumerate().all(|(round, share)| {
                // Play the best again too, as it may have won by luck.
                if round + 1 == ROUNDS.len() {
                    best_score = play(&best, &mut best_totals, totals.seconds, rng);
                }
                let seconds = totals.seconds.max(self.seconds);
                play(&rival, &mut totals, seconds, rng) > share * best_score
            });
            if wins {
                (best, best_score, best_totals) = (rival, totals.score(self.aim), totals);
            }
        }
        best.line_up()
    }
}

impl Totals {
    fn add(&mut self, report: &Report, seconds: f64) {
        let weigh = |sum: f64, &hits: &u64| sum * LINK_WEIGHT + hits as f64;
        self.seconds += seconds;
        self.friendship += report.friendship_per_minute * seconds / 60.0;
        self.hits += report.hits as f64;
        self.rallies += report.lengths.len() as f64;
        self.chains += report.links.iter().rev().fold(0.0, weigh);
    }

    /// Higher is better. The 1 keeps a trial with no miss, or no hit, finite.
    fn score(&self, aim: Aim) -> f64 {
        match aim {
            Aim::Pay => self.friendship / self.seconds,
            Aim::Height => self.hits / (self.rallies + 1.0),
            Aim::Chain => self.chains / self.seconds,
            Aim::Fall => self.rallies / (self.hits + 1.0),
            Aim::Stall => self.seconds / (self.hits + 1.0),
            Aim::Safety => self.seconds / (self.rallies + 1.0),
        }
    }
}

/// Fills every slot with a random toy at a random place.
pub(super) fn random_layout(ground: &Ground, rng: &mut Pcg32) -> Layout {
    let (mut toys, mut layout) = (Vec::from_iter(ground.toys()), Layout::new());
    toys.shuffle(rng);
    for toy in toys {
        ground.put_near(toy, random_place(ground, rng), &mut layout);
    }
    layout
}

/// Moves, turns, adds or exchanges one toy.
fn vary(mut layout: Layout, ground: &Ground, rng: &mut Pcg32) -> Layout {
    let (placed, waiting): (Vec<&Item>, Vec<_>) =
        ground.toys().partition(|toy| layout.contains_key(&toy.id));
    let Some(mut toy) = placed.choose(rng).copied() else { return random_layout(ground, rng) };
    let old = layout[&toy.id];
    let other = placed.choose(rng).map_or(old, |other| layout[&other.id]);
    let mut spread = |most: f64| rng.random_range(-most..=most).round();
    let (shift, turn) = (DVec2::new(spread(40.0), spread(40.0)), spread(25.0));
    let place = match rng.random_range(0..8) {
        0 | 1 => Place::new(old.position() + shift, old.angle),
        2 => Place { angle: old.angle + turn, ..old },
        3 => random_place(ground, rng),
        // In line with another toy, where that one aims or where a ball comes to it from.
        4 | 5 => {
            let (sine, cosine) = libm::sincos(other.angle.to_radians());
            let way = DVec2::new(cosine.copysign(turn), -sine);
            let distance = rng.random_range(-160.0..=160.0);
            Place::new((other.position() + way * distance).round(), other.angle)
        }
        _ => {
            if !waiting.is_empty() && layout.len() == ground.slots() {
                layout.remove(&toy.id);
            }
            toy = waiting.choose(rng).unwrap_or(&toy);
            Place { angle: old.angle + turn, ..old }
        }
    };
    ground.put_near(toy, place, &mut layout);
    layout
}

/// Under the bound, where the balls mostly are.
fn random_place(ground: &Ground, rng: &mut Pcg32) -> Place {
    let [min, max] = ground.corners();
    let mut between = |min: f64, max: f64| rng.random_range(min..=max).round();
    Place {
        x: between(min.x, max.x),
        y: between(ground.bound_y(), max.y),
        angle: between(-MAX_ANGLE, MAX_ANGLE),
    }
}
