//! Making wishes, meeting them by day and by night, and the builder who answers them.

use idle_court_core::economy::{Catalog, FeatMetric, Goal, Item, Layout, LineUp, Wish, WishRules};
use idle_court_core::game::{Event, Game, Storage};
use idle_court_core::save::format::{decode, encode};
use idle_court_core::study::{Builder, Campaign, Plan, Progress, RateStudy, Study, WishStudy};

use crate::absences::{NOW, come_home, count_next};
use crate::feats::feat;
use crate::friends::among;
use crate::rig::Rig;
use crate::shop::upgrade;
use crate::toys::at;

const DAY: i64 = 86_400;

fn catalog() -> Catalog {
    let mut catalog = crate::toys::catalog();
    catalog.wishes = WishRules { max: 3, seconds: DAY };
    catalog.add_item(upgrade("no_slots", "toy_slots", -2.0, 1)).unwrap();
    catalog.add_feat(feat("host", FeatMetric::Wishes, 1, "")).unwrap();
    catalog
}

fn game_with(levels: &[(&str, i64)]) -> Game {
    let mut game = among(catalog(), levels).on_auto_play().game;
    game.set_storage(Storage::Writable);
    game.restart_clock(NOW as f64);
    game
}

fn usual() -> Game {
    game_with(&[("hoop", 1), ("sign", 1), ("pair", 1), ("hill", 1)])
}

/// Runs every study that is wanted at `now`, and returns how many there were.
fn study_at(game: &mut Game, now: i64) -> usize {
    game.restart_clock(now as f64);
    let mut studies = 0;
    while game.wants_wish_study() {
        game.finish_wish_study(WishStudy::new(game).play(&Progress::default()));
        studies += 1;
    }
    studies
}

fn waiting(game: &Game) -> &[Wish] {
    &game.progression().wishes.waiting
}

fn wishing(goal: Goal, amount: i64, venue: &str) -> Game {
    let mut game = usual();
    let answer = LineUp { venue: venue.into(), ..game.line_up() };
    let wish = Wish { number: 1, goal, amount, answer, ..Wish::default() };
    let wishes = &mut game.progression_mut().wishes;
    (wishes.waiting, wishes.last_due_at) = ([wish].into(), NOW);
    game
}

/// Whether a night with `game` as it is meets `wish`.
fn meets(game: &Game, wish: &Wish) -> bool {
    let night = Study::new(game, 8.0 * 3600.0, true).unwrap().play(&Progress::default());
    let LineUp { venue, ball, .. } = game.line_up();
    wish.allows(&venue, &ball) && night.best(wish.goal, 0) >= wish.amount
}

#[test]
fn one_comes_a_day_once_two_toys_are_owned_and_only_three_wait() {
    assert_eq!(study_at(&mut game_with(&[("hoop", 1), ("hill", 1)]), NOW), 0);
    let mut game = usual();
    let counts = [0, DAY - 1, DAY, 9 * DAY, 20 * DAY].map(|later| {
        study_at(&mut game, NOW + later);
        waiting(&game).len()
    });
    assert_eq!(counts, [1, 1, 2, 3, 3]);
    assert!(waiting(&game).iter().map(|wish| wish.number).eq(1..=3));
    assert_eq!(
        decode(&encode(game.progression()).unwrap()).unwrap().wishes,
        game.progression().wishes
    );

    for wish in waiting(&game).to_vec() {
        let mut answered = game.clone();
        assert!(!meets(&game, &wish), "{wish:?}");
        answered.use_answer(wish.number).unwrap();
        assert!(meets(&answered, &wish), "{wish:?}");
    }
}

#[test]
fn a_wish_needs_a_better_layout_or_failing_that_another_venue() {
    let mut game = game_with(&[("hoop", 1), ("sign", 1), ("pair", 1)]);
    game.set_layout(&Layout::new()).unwrap();
    study_at(&mut game, NOW + 3);
    assert!(!meets(&game, &waiting(&game)[0]));

    // With no slot, no layout is better than another.
    let mut game = game_with(&[("hoop", 1), ("sign", 1), ("no_slots", 1)]);
    assert_eq!((study_at(&mut game, NOW), waiting(&game).len()), (1, 0));
    game.buy("hill").unwrap();
    study_at(&mut game, NOW);
    assert_ne!(waiting(&game)[0].answer.venue, game.line_up().venue);
}

#[test]
fn days_away_bring_as_many_as_may_wait_and_a_clock_set_back_stops_none() {
    for (later, count) in [(2 * DAY + 5, 3), (DAY + 5, 2), (-400 * DAY, 2)] {
        let mut game = wishing(Goal::Rally, 5, "home");
        study_at(&mut game, NOW + later);
        assert_eq!(waiting(&game).len(), count, "{later}");
    }
}

#[test]
fn a_wish_is_met_in_one_rally_in_its_own_venue_and_waits_to_be_closed() {
    for (goal, amount) in [(Goal::Chain, 2), (Goal::Rally, 30), (Goal::Pay, 60)] {
        let mut rig = Rig::of(wishing(goal, amount, "hill"));
        rig.game.choose_auto_play(true);
        rig.run(60 * 600);
        assert_eq!((waiting(&rig.game)[0].best, rig.game.close_wish(1, None).is_err()), (0, true));
        rig.game.choose_venue("hill").unwrap();
        rig.run(60 * 3600);
        assert_eq!(rig.other_events.iter().filter(|event| **event == Event::WishMet(1)).count(), 1);

        let mut game = rig.game;
        assert!(game.close_wish(1, Some("hoop")).is_err() && waiting(&game)[0].is_met());
        let snapshot = game.snapshot();
        game.close_wish(1, Some("drum")).unwrap();
        assert_eq!(game.progression().pages.len(), 1);
        (0..2).for_each(|_| game.restore(&snapshot).unwrap());
        assert!(waiting(&game).is_empty() && game.close_wish(1, None).is_err());
        assert_eq!((game.progression().purchases["drum"], game.progression().pages.len()), (1, 1));
    }
}

#[test]
fn a_night_meets_a_wish_that_was_made_before_it_in_the_venue_that_it_was_played_in() {
    for (venue, made_at, met) in
        [("home", 0, &[1][..]), ("hill", 0, &[]), ("home", NOW, &[]), ("home", 2 * NOW, &[1])]
    {
        let mut game = wishing(Goal::Rally, 40, venue);
        std::sync::Arc::make_mut(&mut game.progression_mut().wishes.waiting)[0].made_at = made_at;
        let snapshot = game.snapshot();
        come_home(&mut game, 28_800);
        game.choose_venue("hill").unwrap();
        assert!(!game.wants_wish_study());
        count_next(&mut game);
        game.restore(&snapshot).unwrap();
        assert_eq!(game.progression().absences.played[0].wishes, met);
        assert_eq!(waiting(&game)[0].is_met(), !met.is_empty());
    }
}

#[test]
fn a_wish_that_a_purchase_has_made_impossible_is_replaced_and_any_other_is_kept() {
    let mut game = wishing(Goal::Chain, 2, "home");
    let wish = waiting(&game)[0].clone();
    assert_eq!([(); 2].map(|()| study_at(&mut game, NOW)), [1, 0]);
    game.buy("slot").unwrap();
    assert_eq!((study_at(&mut game, NOW), waiting(&game)), (1, &[wish][..]));

    for mut game in [wishing(Goal::Chain, 9, "home"), wishing(Goal::Chain, 2, "gone")] {
        let old = waiting(&game)[0].clone();
        assert_eq!(game.clone().use_answer(1).is_ok(), &*old.answer.venue == "home");
        study_at(&mut game, NOW);
        let [new] = waiting(&game) else { panic!() };
        assert!(new.number == 1 && (new.amount, &new.answer) != (old.amount, &old.answer));
    }
}

#[test]
fn a_study_of_other_purchases_is_dropped() {
    let mut game = usual();
    let news = WishStudy::new(&game).play(&Progress::default());
    game.buy("slot").unwrap();
    assert!(!game.finish_wish_study(news) && game.wants_wish_study());
}

#[test]
fn the_builder_finds_a_layout_that_pays_more_and_plays_the_same_again_from_what_it_stored() {
    let mut catalog = Catalog::default();
    for mut item in crate::toys::catalog().items().iter().cloned() {
        item.home = at(0.0, -480.0);
        item.prices = if &*item.id == "pair" { vec![60_000] } else { item.prices };
        if ["hoop", "sign", "pair", "home"].contains(&&*item.id) {
            catalog.add_item(item).unwrap();
        }
    }
    let live = among(catalog, &[]).game;
    let play = |finds: &str| {
        let campaign = Campaign::new(&live, Plan { seed: 1, random_orders: 0, seconds: 1800.0 });
        Builder::new(campaign.unwrap(), serde_json::from_str(finds).unwrap())
            .play(&Progress::default())
    };
    let searched = play("null");
    let (stored, idle) = (play(&searched.finds), play(r#"{"evenings": [], "entries": []}"#));
    assert_eq!(serde_json::json!(stored), serde_json::json!(searched));
    assert!(1.5 * searched.steps[2].seconds < idle.steps[2].seconds);

    let trials = serde_json::json!(searched.trials);
    let figures = |aim: Option<&str>, figure| {
        let same = trials.as_array().unwrap().iter().filter(|trial| trial["aim"].as_str() == aim);
        Vec::from_iter(same.map(|trial| trial[figure].as_f64().unwrap()))
    };
    let (random, best) =
        (figures(None, "friendship_per_minute"), figures(Some("pay"), "friendship_per_minute"));
    assert!(
        random.len() == 50 && random.iter().all(|&income| income < best[0]),
        "{best:?} {random:?}"
    );
    assert!(figures(Some("fall"), "median")[0] < figures(Some("height"), "median")[0]);
    assert!(figures(Some("stall"), "longest_lull_seconds")[0] < 30.0);
}

#[test]
fn after_a_toy_is_moved_the_studies_wait_three_seconds_but_a_quit_and_a_purchase_do_not() {
    let mut game = usual();
    RateStudy::catch_up(&mut game);
    let wanted = |game: &mut Game| [game.wanted_study().is_some(), game.wants_wish_study()];
    for (second, x) in [(0, 100.0), (2, -100.0)] {
        game.restart_clock((NOW + second) as f64);
        game.place("hoop", at(x, -200.0)).unwrap();
    }
    game.restart_clock((NOW + 4) as f64);
    assert_eq!(wanted(&mut game), [false, false]);
    assert!(game.urgent_study().is_some());
    let mut buying = game.clone();
    buying.buy("slot").unwrap();
    assert_eq!(wanted(&mut buying), [true, true]);
    game.restart_clock((NOW + 5) as f64);
    assert_eq!(wanted(&mut game), [true, true]);
}

#[test]
fn a_court_that_a_script_edits_every_second_still_gets_wishes() {
    let mut rig = Rig::of(usual());
    for second in 0..20 {
        rig.edit_config(|config| config.pay.friendship_per_hit = f64::from(2 + second));
        rig.run(60);
    }
    assert!(rig.game.wants_wish_study());
}

#[test]
fn a_night_meets_a_wish_for_a_ball_only_with_that_ball() {
    for (ball, is_met) in [("plain", true), ("other", false)] {
        let mut game = wishing(Goal::Rally, 40, "home");
        let mut catalog = catalog();
        for id in ["plain", "other"] {
            let ball_kind = Some(Default::default());
            catalog.add_item(Item { id: id.into(), ball_kind, ..Item::default() }).unwrap();
        }
        game.set_catalog(Some(catalog));
        game.choose_ball(ball).unwrap();
        let wish = &mut std::sync::Arc::make_mut(&mut game.progression_mut().wishes.waiting)[0];
        (wish.answer.ball, wish.needs_ball) = ("plain".into(), true);
        come_home(&mut game, 28_800);
        count_next(&mut game);
        assert_eq!(waiting(&game)[0].is_met(), is_met, "{ball}");
    }
}
