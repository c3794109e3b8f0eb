use idle_court_core::court::{self, Target, TargetId, mark, marks_reached};
use idle_court_core::game::{Event, RallyPay};
use idle_court_core::study::{Progress, Study, Verdict};

use crate::rig::Rig;
use crate::shop::owning;

#[test]
fn the_marks_go_on_for_ever() {
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(mark), [0, 10, 25, 50, 100, 250, 500, 1000]);
    for number in 1..55 {
        assert_eq!([mark(number) - 1, mark(number)].map(marks_reached), [number - 1, number]);
    }
    assert_eq!((mark(u32::MAX), marks_reached(u64::MAX)), (u64::MAX, 55));
}

#[test]
fn each_mark_is_reported_and_adds_to_a_hits_pay_until_the_fall() {
    let mut rig = Rig::usual();
    rig.edit_config(|config| config.pay.mark_bonus = 0.5);
    (0..26).for_each(|_| rig.hit());
    let marks = rig.other_events.iter().filter(|event| matches!(event, Event::MarkReached(_)));
    assert!(marks.eq(&[Event::MarkReached(1), Event::MarkReached(2)]));
    let total = 9.0 + 15.0 * 1.5 + 2.0 * 2.0;
    assert_eq!((rig.friendship(), rig.game.mark_multiplier()), (total, 2.0));
    rig.miss();
    rig.hit();
    assert_eq!(rig.game.rally_pay(), RallyPay { so_far: 1.0, last: total });
}

#[test]
fn todays_best_starts_again_each_day_and_is_restored_only_within_that_day() {
    let mut rig = Rig::usual();
    (0..3).for_each(|_| rig.hit());
    rig.miss();
    let snapshot = rig.game.snapshot();
    rig.game.progression_mut().set_day(7);
    rig.hit();
    rig.game.progression_mut().set_day(7);
    let bests =
        |rig: &Rig| (rig.game.progression().today.best_volley, rig.game.progression().best_volley);
    assert_eq!(bests(&rig), (1, 3));
    let this_morning = rig.game.snapshot();
    (0..4).for_each(|_| rig.hit());
    rig.game.restore(&this_morning).unwrap();
    assert_eq!(bests(&rig), (1, 3));
    rig.game.restore(&snapshot).unwrap();
    let checksum = rig.game.checksum();
    assert_eq!(bests(&rig), (1, 3));
    rig.game.progression_mut().set_day(8);
    assert_eq!(rig.game.checksum(), checksum);
}

#[test]
fn the_hands_targets_take_turns_and_pay_in_hits_and_auto_play_passes_through_them() {
    let spots = [(0, -100.0), (1, -200.0)].map(|(id, x)| Target {
        id: TargetId(id),
        position: (x, -150.0).into(),
        worth: 0.0,
        bonus_hits: 4.0,
        is_for_hand: true,
        ..Target::default()
    });
    for (is_auto, hit_ids, friendship) in
        [(false, vec![0, 1, 0], 2.0 + 3.0 * 12.0), (true, vec![], 1.0)]
    {
        let mut rig = Rig::usual();
        rig.game.choose_auto_play(is_auto);
        rig.edit_config(|config| config.pay.target_multiplier = 3.0);
        rig.game.set_targets(&spots).unwrap();
        for _ in 0..2 {
            rig.hit();
            rig.run(30);
        }
        let hits = rig.events.iter().filter_map(|event| match event {
            court::Event::TargetHit { target, .. } => Some(target.0),
            _ => None,
        });
        assert_eq!((hits.collect::<Vec<_>>(), rig.friendship()), (hit_ids, friendship));
        assert_eq!(spots.map(|spot| rig.court().is_lit(spot.id)), [is_auto, !is_auto]);
    }
}

#[test]
fn long_rallies_are_too_long_only_until_something_is_bought() {
    let verdicts = [[("free", 0)], [("anything", 1)]].map(|owned| {
        let mut rig = Rig::usual();
        rig.game.load(owning(&owned));
        rig.edit_config(|config| config.court.max_speed = 420.0);
        Study::new(&rig.game, 4.0 * 3600.0, true).unwrap().play(&Progress::default()).verdict()
    });
    assert_eq!(verdicts, [Verdict::TooLong, Verdict::Good]);
}
