//! What `restore` accepts and refuses. `FUZZ_CASES` sets how many snapshots are mutated.

use std::sync::Arc;

use idle_court_core::court::{BallId, Config, PaddleId, Side, Target};
use idle_court_core::game::{Event, Game, PaddleSetup, RestoreError, Storage};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use twox_hash::XxHash64;

use crate::random;
use crate::rig::{BALL, PLAYER, Rig};
use crate::shop::catalog;
use crate::support::{amount, seeded};

/// Gives changed bytes a matching hash, as a forger would.
fn reseal(bytes: &mut Vec<u8>) {
    bytes.truncate(bytes.len().saturating_sub(8));
    bytes.extend(XxHash64::oneshot(0, bytes).to_le_bytes());
}

#[test]
fn a_game_on_another_machine_has_other_ids_and_the_same_checksum() {
    let mut here = Rig::new(Config::default(), 2).on_auto_play();
    here.steer(PLAYER, |steering| steering.ball = Some(BALL));
    here.run(5000);
    let mut there = Rig::of(Game::default());
    there
        .game
        .set_paddles(&[50, 40].map(|id| PaddleSetup::new(PaddleId(id), Side::Player)))
        .unwrap();
    [1, 90].into_iter().try_for_each(|id| there.game.add_ball(BallId(id))).unwrap();
    assert_ne!(there.game.checksum(), here.game.checksum());
    there.game.restore(&here.game.snapshot()).unwrap();
    here.run(5000);
    there.run(5000);
    assert_eq!(there.game.checksum(), here.game.checksum());
    assert!(there.hits_by(PaddleId(50)) > 10 && there.ball().id == BallId(1));
}

#[test]
fn a_restore_undoes_a_purchase_reports_it_and_keeps_what_is_this_machines() {
    let mut rig = Rig::usual();
    rig.game.set_catalog(Some(catalog()));
    rig.game.award(100.0, false).unwrap();
    let (before, checksum) = (rig.game.snapshot(), rig.game.checksum());
    rig.hit();
    ["ball", "hill"].into_iter().try_for_each(|id| rig.game.buy(id)).unwrap();
    let progression = rig.game.progression_mut();
    progression.last_quit_at = 5;
    Arc::make_mut(&mut progression.extra_fields).insert("custom".into(), 1.into());

    rig.game.restore(&before).unwrap();
    rig.other_events.clear();
    rig.take_events();
    assert_eq!(
        rig.other_events,
        [Event::VolleysSet(0), Event::BalanceChanged(100), Event::OwnedChanged]
    );
    assert_eq!((rig.balls().len(), rig.court().config().bound_height), (1, 300.0));
    let progression = rig.game.progression();
    assert_eq!((progression.last_quit_at, progression.extra_fields.len()), (5, 1));
    assert_eq!(rig.game.checksum(), checksum);
}

#[test]
fn bytes_from_another_set_of_nodes_or_another_version_are_refused() {
    let changes: [fn(&mut Rig); 5] = [
        |rig| rig.game.add_ball(BallId(9)).unwrap(),
        |rig| rig.remove_paddle(PLAYER),
        |rig| rig.change(|court| court.set_targets(&[Target::default()])).unwrap(),
        |rig| rig.game.set_storage(Storage::Writable),
        |rig| rig.game.set_catalog(Some(catalog())),
    ];
    let mut bytes = Rig::usual().game.snapshot();
    for change in changes {
        let mut rig = Rig::usual();
        change(&mut rig);
        assert!(matches!(rig.game.restore(&bytes), Err(RestoreError::OtherNodes(..))));
    }
    bytes["Idle Court ".len()] += 1;
    reseal(&mut bytes);
    assert_eq!(Rig::usual().game.restore(&bytes), Err(RestoreError::OtherVersion));
}

#[test]
fn the_header_changes_whenever_the_bytes_do() {
    let mut rig = Rig::of(random::game(&mut Pcg32::seed_from_u64(1), 4));
    rig.run(3600);
    let bytes = rig.game.snapshot();
    let (header, state) =
        bytes[..bytes.len() - 8].split_at(bytes.iter().position(|&b| b == b'\n').unwrap());
    assert_eq!(
        (header.last(), XxHash64::oneshot(0, state)),
        (Some(&b'7'), 16448131060817100094),
        "raise the number in HEADER"
    );
}

fn damage() -> impl Strategy<Value = Vec<u8>> {
    let numbers = [f64::NAN, f64::INFINITY, f64::MAX, -1.0, 0.0, 5e-324, 1e300, -1e300];
    prop_oneof![
        prop::collection::vec(any::<u8>(), 1..3),
        select(numbers.to_vec()).prop_map(|number| number.to_le_bytes().to_vec()),
        (1..10_usize).prop_map(|length| [vec![0xff; length], vec![1]].concat()),
    ]
}

proptest! {
    #![proptest_config(seeded(amount("FUZZ_CASES", 10_000)))]

    #[test]
    fn bad_bytes_are_refused_and_change_nothing_and_forged_ones_cannot_panic(
        seed in 0..64_u64, place: Index, damage in damage(), replaced in 0..10_usize, overwrites: bool,
    ) {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let mut rig = Rig::of(random::game(rng, 3));
        for _ in 0..8 {
            rig.run(40);
            random::meddle(&mut rig.game, &mut Default::default(), rng);
        }
        let (good, before) = (rig.game.snapshot(), rig.game.clone());
        let (mut bytes, start) = (good.clone(), place.index(good.len()));
        let end = good.len().min(start + if overwrites { damage.len() } else { replaced });
        bytes.splice(start..end, damage);
        prop_assume!(bytes != good);
        for bad in [&bytes, &good[..start]] {
            prop_assert_eq!(rig.game.restore(bad), Err(RestoreError::Damaged));
        }
        prop_assert!(rig.game == before);

        reseal(&mut bytes);
        if rig.game.restore(&bytes).is_ok() {
            rig.run(400);
            rig.change(|court| court.let_go());
            _ = rig.game.buy("ball");
            prop_assert!(rig.game.progression().soul_balance >= 0);
        } else {
            prop_assert!(rig.game == before);
        }
    }
}
