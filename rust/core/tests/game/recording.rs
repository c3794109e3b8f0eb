use idle_court_core::DVec2;
use idle_court_core::court::Config;
use idle_court_core::economy::{Ability, Trigger};
use idle_court_core::game::{Game, Holder, Tick};
use idle_court_core::replay::{Mode, MomentKind, Recorder, Replay};

use crate::abilities::{holding, on, times};
use crate::friends::{among, catalog};
use crate::rig::Rig;

struct Studio {
    game: Game,
    recorder: Recorder,
    /// The first ball's place and the player's after each tick.
    seen: Vec<[DVec2; 2]>,
}

impl Studio {
    fn of(rig: Rig) -> Self {
        Self { game: rig.game, recorder: Recorder::default(), seen: Vec::new() }
    }

    fn run(&mut self, ticks: u64) {
        let Self { game, recorder, seen } = self;
        let mut watch = |tick: &Tick| {
            let court = tick.game.court();
            seen.truncate(court.ticks() as usize - 1);
            seen.push([court.balls()[0].position, court.paddles()[0].position()]);
            recorder.watch(tick);
        };
        let end = game.court().ticks() + ticks;
        while game.court().ticks() < end {
            game.play_watched(end - game.court().ticks(), &[], None, Some(&mut watch));
            while game.take_event().is_some() {}
        }
    }

    fn next_replay(&mut self) -> (Mode, Replay) {
        let mut ticks = (0..1_000_000).map(|_| {
            self.run(1);
            self.recorder.take_replay()
        });
        ticks.find_map(|replay| replay).expect("no rally was kept")
    }

    fn climb_to(&mut self, volleys: u64) {
        while self.game.court().rally().volleys < volleys {
            assert!(self.game.court().ticks() < 10_000_000, "it never climbed that high");
            self.run(1);
        }
    }

    #[track_caller]
    fn assert_shows_the_last_ticks(&self, replay: &Replay) {
        let frames = (replay.seconds() * 60.0).round() as usize + 1;
        for (frame, seen) in self.seen[self.seen.len() - frames..].iter().enumerate() {
            let time = frame as f64 / 60.0;
            let shown = [replay.ball_position(0, time), replay.paddle_position(0, time)];
            assert!(
                (0..2).all(|each| shown[each].unwrap().distance(seen[each]) < 0.2),
                "at {frame}"
            );
        }
    }
}

#[test]
fn each_new_best_is_kept_with_the_motion_that_was_played_and_no_lesser_rally_is() {
    for mut studio in
        [Rig::usual(), among(catalog(), &[("ball", 3)])].map(|rig| Studio::of(rig.on_auto_play()))
    {
        let mut best = 0;
        while best < 45 {
            let (mode, replay) = studio.next_replay();
            assert!(mode == Mode::AutoPlay && replay.volleys > best);
            best = replay.volleys;
            assert_eq!(Replay::decode(&replay.encode().unwrap()).as_ref(), Ok(&replay));
            if best > 10 {
                assert_eq!(best, studio.game.progression().best_auto_volley);
                studio.assert_shows_the_last_ticks(&replay);
            }
        }
    }
}

#[test]
fn recording_changes_nothing_in_the_game() {
    let rig = || among(catalog(), &[("ball", 3)]).on_auto_play();
    let (mut studio, mut plain) = (Studio::of(rig()), rig());
    studio.run(20_000);
    plain.run(20_000);
    assert_eq!(studio.game.checksum(), plain.game.checksum());
}

#[test]
fn a_change_of_mode_or_a_grab_ends_the_stretch_as_it_does_for_the_record() {
    let ends: [fn(&mut Game); 2] = [
        |game| game.choose_auto_play(false),
        |game| {
            let place = game.court().balls()[0].position;
            game.change_court(|court| {
                court.press(place, &[]);
                court.drag(place - DVec2::new(0.0, 40.0));
                court.lift();
            })
        },
    ];
    for end in ends {
        let mut studio = Studio::of(Rig::usual().on_auto_play());
        studio.climb_to(5);
        end(&mut studio.game);
        let (mode, replay) = studio.next_replay();
        assert_eq!(
            (mode, replay.volleys, studio.game.progression().best_auto_volley),
            (Mode::AutoPlay, 5, 5)
        );
    }
}

#[test]
fn ticks_that_a_restore_took_back_are_recorded_over() {
    let mut studio = Studio::of(Rig::usual().on_auto_play());
    let replay = (0..10_000).find_map(|_| {
        let snapshot = studio.game.snapshot();
        studio.run(7);
        studio.game.restore(&snapshot).unwrap();
        studio.run(1);
        studio.recorder.take_replay()
    });
    let mut unbroken = Studio::of(Rig::usual().on_auto_play());
    assert_eq!(replay, Some(unbroken.next_replay()));
}

#[test]
fn a_replay_begins_again_when_someone_joins() {
    let mut studio = Studio::of(among(catalog(), &[]).on_auto_play());
    studio.climb_to(5);
    studio.game.buy("ball").unwrap();
    let (_, replay) = studio.next_replay();
    assert_eq!((replay.scene.paddles.len(), &*replay.scene.balls[0].item), (4, "plain"));
    assert!(
        replay.count_at(0.0) >= 5
            && replay.moments.iter().any(|each| each.kind == MomentKind::Miss)
    );
    studio.assert_shows_the_last_ticks(&replay);
}

#[test]
fn the_largest_court_has_a_shorter_replay_that_fits_the_limit() {
    let huge = Config {
        side_band_x: 99_000.0,
        paddle_x: 90_000.0,
        bound_height: 9e4,
        paddle_height: 1e5,
        partner_height: 1e5,
        serve_speed: 6e4,
        max_speed: 9e4,
        ..Config::default()
    };
    let mut studio = Studio::of(Rig::new(huge, 64).on_auto_play());
    studio.run(5000);
    studio.game.choose_auto_play(false);
    let (_, replay) = studio.next_replay();
    assert!(replay.seconds() > 2.0 && replay.encode().unwrap().len() > 40_000);
}

#[test]
fn a_stretch_that_ends_as_the_court_changes_is_shown_where_it_was_played() {
    let mut studio = Studio::of(among(catalog(), &[]).on_auto_play());
    studio.climb_to(5);
    studio.game.buy("fair").unwrap();
    studio.game.choose_auto_play(false);
    let (_, replay) = studio.next_replay();
    assert_eq!((&*replay.scene.venue, replay.volleys), ("home", 5));
    assert!(replay.seconds() > 5.0);
}

fn with_sparks(every: f64) -> Studio {
    let effects = times("paddle_height", 1.5);
    let ability = Ability { every, seconds: 1.0, sparks: 2, effects, ..on(Trigger::Timer) };
    Studio::of(holding(Holder::Court, ability).on_auto_play())
}

#[test]
fn a_replay_shows_the_sparks_and_the_paddles_heights_that_were_played() {
    let (mut studio, mut seen) = (with_sparks(3.0), Vec::new());
    let replay = loop {
        studio.run(1);
        let court = studio.game.court();
        seen.push((court.sparks().to_vec(), court.paddles()[0].body.size));
        match studio.recorder.take_replay() {
            Some((_, replay)) if replay.seconds() > 15.0 => break replay,
            _ => {}
        }
    };
    let replay = Replay::decode(&replay.encode().unwrap()).unwrap();
    let (frames, mut played, mut shown) = ((replay.seconds() * 60.0).round() as usize + 1, 0, 0);
    for (frame, (sparks, size)) in seen[seen.len() - frames..].iter().enumerate() {
        let time = frame as f64 / 60.0;
        assert_eq!(replay.paddle_size(0, time), Some(*size));
        played += sparks.len();
        for (_, position, _) in replay.sparks_at(time) {
            assert!(sparks.iter().any(|spark| spark.ball.position.distance(position) < 16.0));
            shown += 1;
        }
    }
    assert!(played > 500 && shown > played * 9 / 10, "{shown} of {played}");
}

#[test]
fn a_replay_full_of_sparks_still_fits_its_file() {
    let mut studio = with_sparks(0.05);
    for _ in 0..3 {
        let (_, replay) = studio.next_replay();
        assert!(replay.sparks_at(replay.seconds() / 2.0).count() > 20);
        assert_eq!(Replay::decode(&replay.encode().unwrap()), Ok(replay));
    }
}
