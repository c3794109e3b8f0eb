//! The buyer who takes the cheapest thing as soon as it can be afforded, and plays in the best place
//! owned. Each day the game is open on auto-play for two hours, and then away for eight.

use std::sync::atomic::Ordering::Relaxed;

use super::{Step, Stop, items, on_all_cores, report};
use crate::TICKS_PER_SECOND;
use crate::court::ArcRule;
use crate::economy::Item;
use crate::game::Game;
use crate::study::Progress;

const OPEN_MINUTES: u64 = 120;
const AWAY_SECONDS: i64 = 8 * 3600;
const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;
/// A shop that takes longer is reported as unfinished.
const MAX_DAYS: u64 = 365;
const FIRST_PURCHASE_SEEDS: u64 = 100;
/// How much better another place must look before moving, so that noise alone does not.
const MOVE_MARGIN: f64 = 1.03;

/// `venue_seconds` is how long each place is tried for.
pub(super) fn play(new_game: &Game, venue_seconds: f64, progress: &Progress) -> Vec<Stop> {
    let mut game = new_game.clone();
    let mut stops = vec![(Step::default(), game.clone())];
    let mut seconds_away = 0;
    let mut wanted = cheapest(&game);
    for minute in 1..=MAX_DAYS * OPEN_MINUTES {
        let end = new_game.court().ticks() + minute * MINUTE;
        while let Some((item, price)) =
            wanted.take_if(|(_, price)| play_until(&mut game, *price, end))
        {
            if game.buy(&item.id).is_err() {
                return stops;
            }
            move_to_best_venue(&mut game, venue_seconds);
            let open_ticks = game.court().ticks() - new_game.court().ticks();
            let seconds = (open_ticks / u64::from(TICKS_PER_SECOND) + seconds_away) as f64;
            let idle_rates = vec![game.progression().idle_fp_per_minute];
            stops.push((
                Step { seconds, price, idle_rates, ..Step::bought(&item, &game) },
                game.clone(),
            ));
            progress.done.fetch_add(1, Relaxed);
            wanted = cheapest(&game);
        }
        if wanted.is_none() || progress.is_cancelled.load(Relaxed) {
            break;
        }
        let (step, _) = stops.last_mut().expect("it starts with the new game");
        step.idle_rates.push(game.progression().idle_fp_per_minute);
        if minute % OPEN_MINUTES == 0 {
            let max_seconds = game.max_offline_seconds();
            game.abandon_rally();
            game.progression_mut().pay_time_away(AWAY_SECONDS, max_seconds);
            seconds_away += AWAY_SECONDS as u64;
        }
    }
    progress.done.fetch_add(1, Relaxed);
    stops
}

/// In seconds, up to one day's open time.
pub(super) fn slowest_first_purchase(new_game: &Game, progress: &Progress) -> f64 {
    let (price, start) =
        (cheapest(new_game).map_or(0, |(_, price)| price), new_game.court().ticks());
    let seeds = (0..FIRST_PURCHASE_SEEDS).take_while(|_| !progress.is_cancelled.load(Relaxed));
    let ticks = seeds.map(|seed| {
        let mut game = new_game.clone();
        game.reseed(new_game.seed().wrapping_add(seed));
        play_until(&mut game, price, start + OPEN_MINUTES * MINUTE);
        game.court().ticks() - start
    });
    ticks.max().unwrap_or(0) as f64 / f64::from(TICKS_PER_SECOND)
}

fn cheapest(game: &Game) -> Option<(Item, i64)> {
    let offers =
        items(game).iter().filter_map(|item| Some((item, item.next_price(game.progression())?)));
    offers.min_by_key(|&(_, price)| price).map(|(item, price)| (item.clone(), price))
}

/// Returns whether the balance reached `price` by the tick `end`.
fn play_until(game: &mut Game, price: i64, end: u64) -> bool {
    let rule = game.venue_rule();
    while game.progression().soul_balance < price && game.court().ticks() < end {
        game.play(
            end - game.court().ticks(),
            &[],
            rule.as_deref().map(|rule| rule as &dyn ArcRule),
        );
        while game.take_event().is_some() {}
    }
    game.progression().soul_balance >= price
}

fn move_to_best_venue(game: &mut Game, seconds: f64) {
    let owned = items(game).iter().filter(|item| item.is_owned_venue(game.progression()));
    let ids: Vec<_> = owned.map(|item| item.id.clone()).collect();
    if ids.len() < 2 {
        return;
    }
    let incomes = on_all_cores(&ids, |id| {
        let margin = if game.venue() == Some(id) { MOVE_MARGIN } else { 1.0 };
        game.with_item(id)
            .map_or(0.0, |there| margin * report(&there, seconds, true).friendship_per_minute)
    });
    if let Some((id, _)) = ids.iter().zip(incomes).max_by(|a, b| a.1.total_cmp(&b.1)) {
        // A place that cannot be played earns nothing, so it is never the best.
        _ = game.choose_venue(id);
    }
}
