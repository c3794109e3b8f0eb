//! A simulated player who buys in random order, ignores prices and randomizes every choice.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::{Step, Stop, items};
use crate::game::Game;

pub(super) fn buy(new_game: &Game, rng: &mut Pcg32) -> Vec<Stop> {
    // A uniform shuffle keeps every item at about the same level. Instead, each item gets a random
    // interval of the order, so that some are finished before others are begun.
    let mut purchases = Vec::new();
    for item in items(new_game) {
        let (start, length): (f64, f64) = (rng.random(), rng.random());
        let places = item.prices.iter().map(|_| start + length * rng.random_range(-0.5..0.5));
        purchases.extend(places.map(|place| (place, item)));
    }
    purchases.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut game = new_game.clone();
    let mut stops = vec![(Step::default(), vary(&game, rng))];
    let is_open = |item, game: &Game| {
        game.catalog().is_some_and(|all| !all.is_locked(item, game.progression()))
    };
    while let Some(next) = purchases.iter().position(|(_, item)| is_open(item, &game)) {
        let (_, item) = purchases.remove(next);
        let Ok(bought) = game.with_item(&item.id) else { continue };
        game = bought;
        let played = if rng.random() { vary(&game, rng) } else { game.clone() };
        stops.push((Step::bought(item, &game), played));
    }
    stops
}

/// A copy with the same purchases, and a random venue, ball, partner, rack and friend levels.
fn vary(game: &Game, rng: &mut Pcg32) -> Game {
    let (mut varied, mut progression) = (game.clone(), game.progression().clone());
    let Some(catalog) = game.catalog() else { return varied };
    let venues =
        Vec::from_iter(items(game).iter().filter(|item| item.is_owned_venue(&progression)));
    let balls = Vec::from_iter(items(game).iter().filter(|item| item.is_owned_ball(&progression)));
    let friends = catalog.friends_met(&progression);
    progression.venue = venues.choose(rng).map(|item| item.id.clone()).unwrap_or_default();
    progression.chosen_ball = balls.choose(rng).map(|item| item.id.clone()).unwrap_or_default();
    progression.chosen_friend = friends.choose(rng).map(|one| one.id.clone()).unwrap_or_default();
    progression.racked_balls = rng.random_range(0..=catalog.bought_balls(&progression) as i64);
    let are_old_friends: bool = rng.random();
    for friend in friends.iter().filter(|_| are_old_friends) {
        let volleys = friend.level_volleys.last().map_or(0, |&volleys| volleys.max(0));
        progression.add_volleys_with(&friend.id, volleys as u64);
    }
    varied.load(progression);
    varied.reseed(rng.random());
    varied
}
