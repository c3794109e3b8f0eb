//! Mutates a good save. `FUZZ_CASES` sets how many times.

use std::cell::Cell;

use idle_court_core::game::Game;
use idle_court_core::save::format::{decode, encode};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{amount, seeded};
use crate::{SCRAPBOOK, VERSION_1};

const PIECES: &[&str] = &[
    "null",
    "true",
    "-0",
    "-0.0",
    "-1",
    "0.1",
    "1e308",
    "1e999",
    "5e-324",
    "NaN",
    "[]",
    "{}",
    "\"\"",
    "9223372036854775807",
    "18446744073709551616",
    "[1e308,1e308]",
    "\"\\ud800\"",
    "\u{feff}",
    "\0",
    "\"idle_fp_per_minute\":",
    "é",
    ",",
    ":",
    "\"",
];

#[derive(Debug, Clone)]
enum Mutation {
    Byte(u8),
    Insert(&'static str),
    ReplaceValue(&'static str),
    Cut(usize),
}

fn mutate(bytes: &mut Vec<u8>, at: usize, mutation: &Mutation) {
    let next = |from: usize, ends: &[u8]| (from..bytes.len()).find(|&i| ends.contains(&bytes[i]));
    match *mutation {
        Mutation::Byte(byte) => bytes[at] = byte,
        Mutation::Insert(piece) => drop(bytes.splice(at..at, piece.bytes())),
        Mutation::Cut(length) => drop(bytes.drain(at..bytes.len().min(at + length))),
        Mutation::ReplaceValue(piece) => {
            if let Some(colon) = next(at, b":")
                && let Some(end) = next(colon, b",\n")
            {
                bytes.splice(colon + 1..end, piece.bytes());
            }
        }
    }
}

fn mutation() -> impl Strategy<Value = Mutation> {
    prop_oneof![
        1 => any::<u8>().prop_map(Mutation::Byte),
        1 => select(PIECES).prop_map(Mutation::Insert),
        5 => select(PIECES).prop_map(Mutation::ReplaceValue),
        1 => (1..40_usize).prop_map(Mutation::Cut),
    ]
}

#[test]
fn whatever_loads_can_be_played_saved_and_loaded_again() {
    let (cases, loaded) = (amount("FUZZ_CASES", 10_000), Cell::new(0));
    let mutations = prop::collection::vec((any::<Index>(), mutation()), 1..4);
    proptest!(seeded(cases), |(good in select(&[VERSION_1, SCRAPBOOK]), mutations in mutations)| {
        let mut bytes = good.as_bytes().to_vec();
        for (place, mutation) in &mutations {
            let at = place.index(bytes.len());
            mutate(&mut bytes, at, mutation);
        }
        if let Ok(progression) = decode(&bytes) {
            loaded.set(loaded.get() + 1);
            let balance = progression.soul_balance;
            let mut game = Game::without_court();
            game.load(progression);
            game.collect_offline(1.8e9);
            game.award(0.5, true).unwrap();
            while game.take_event().is_some() {}
            game.play(61 * 60, &[], None);
            let progression = game.progression().clone();
            prop_assert!(balance >= 0 && progression.soul_balance >= balance);
            prop_assert_eq!(decode(&encode(&progression).unwrap()), Ok(progression));
        }
    });
    assert!(loaded.get() > cases / 20, "only {} of them loaded", loaded.get());
}
