//! However a player plays, the stored rate is what their court earns. `HABIT_CASES` sets how many players.

use idle_court_core::game::Game;
use idle_court_core::save::format::{decode, encode};
use idle_court_core::study::{Progress, RateStudy, Study};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::friends::{among, catalog};
use crate::rig::Rig;
use crate::support::amount;

const SECOND: u64 = 60;
const HABITS: [fn(&mut Player); 7] = [
    Player::visit_briefly,
    Player::play_by_hand,
    Player::hand_over_high_rallies,
    Player::rack,
    Player::change_venue,
    Player::relaunch,
    Player::buy_and_quit,
];

struct Player {
    rig: Rig,
    rng: Pcg32,
}

impl Player {
    fn new(seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let owned = [("ball", 3), ("backing", 1), ("kinder", 1), ("silver", 1)]
            .map(|(id, most)| (id, rng.random_range(0..=most)));
        let rig = Self::launch(&mut rng, &[&owned[..], &[("fair", 1)]].concat());
        Self { rig, rng }
    }

    fn launch(rng: &mut Pcg32, owned: &[(&str, i64)]) -> Rig {
        let mut rig = among(catalog(), owned);
        rig.reseed(rng.random());
        rig
    }

    /// As the SaveManager does between frames.
    fn play(&mut self, seconds: u64) {
        RateStudy::catch_up(&mut self.rig.game);
        self.rig.run(seconds * SECOND);
    }

    fn relaunch(&mut self) {
        let game = &mut self.rig.game;
        game.finish_rally();
        if let Some(court) = game.urgent_study() {
            game.finish_study(court, RateStudy::new(game).unwrap().play(&Progress::default()));
        }
        let saved = encode(game.progression()).unwrap();
        self.rig = Self::launch(&mut self.rng, &[]);
        self.rig.game.load(decode(&saved).unwrap());
    }

    fn visit_briefly(&mut self) {
        for _ in 0..3 {
            self.rig.game.choose_auto_play(true);
            self.play(30);
            self.rig.game.finish_rally();
        }
        self.relaunch();
    }

    fn play_by_hand(&mut self) {
        self.rig.game.choose_auto_play(false);
        self.play(300);
    }

    /// The first volleys of each rally pay the least, and this player's auto-play never sees them.
    fn hand_over_high_rallies(&mut self) {
        for _ in 0..20 {
            self.rig.game.choose_auto_play(false);
            for _ in self.rig.court().rally().volleys..50 {
                self.rig.hit();
            }
            self.rig.game.choose_auto_play(true);
            self.play(30);
        }
    }

    fn rack(&mut self) {
        let balls = self.rig.balls().len();
        self.rig.game.set_balls_in_use(self.rng.random_range(1..=balls));
        self.play(90);
    }

    fn change_venue(&mut self) {
        self.rig.game.choose_venue(["home", "fair"].choose(&mut self.rng).unwrap()).unwrap();
        self.play(90);
    }

    fn buy_and_quit(&mut self) {
        self.play(1);
        _ = self.rig.game.buy(["kinder", "gold", "ball", "marks"].choose(&mut self.rng).unwrap());
        self.relaunch();
    }
}

fn long_report(game: &Game) -> f64 {
    Study::new(game, 16.0 * 3600.0, true).unwrap().play(&Progress::default()).friendship_per_minute
}

#[test]
fn every_habit_stores_a_rate_within_a_tenth_of_a_long_report_and_most_within_a_twentieth() {
    let players = amount("HABIT_CASES", 21) as usize;
    let errors = Vec::from_iter((0..players).map(|seed| {
        let mut player = Player::new(seed as u64);
        _ = player.rig.game.buy("marks");
        player.play(1);
        HABITS.choose(&mut player.rng).unwrap()(&mut player);
        (0..2).for_each(|_| HABITS[seed % HABITS.len()](&mut player));
        player.relaunch();
        let game = &player.rig.game;
        (game.progression().idle_fp_per_minute / long_report(game) - 1.0).abs()
    }));
    assert!(errors.iter().all(|&error| error <= 0.1), "{errors:?}");
    let close = errors.iter().filter(|&&error| error <= 0.05).count();
    assert!(10 * close >= 9 * players, "{errors:?}");
    println!("The worst of {players} is {:.3}.", errors.into_iter().fold(0.0, f64::max));
}
