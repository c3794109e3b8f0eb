use idle_court_core::court::{Config, Physics};
use idle_court_core::economy::GameConfig;

use crate::rig::{BALL, Rig};

#[test]
fn an_impossible_value_is_refused_by_name_and_changes_nothing() {
    let mut cases = vec![("side_band_x", 250.0), ("max_speed", 100.0), ("bound_height", 5.0)];
    cases.extend([("friendship_per_hit", -1.0), ("idle_share", f64::NAN)]);
    for field in ["bound_height", "paddle_height", "ball_radius", "gravity", "serve_speed"] {
        cases.extend([f64::NAN, f64::INFINITY, -1.0, 0.0].map(|value| (field, value)));
    }
    for (field, value) in cases {
        let (mut game, mut config) = (Rig::usual().game, GameConfig::default());
        *config.tunable(field).unwrap().value = value;
        assert!(game.set_config(config).unwrap_err().to_string().starts_with(field));
        assert_eq!(game.config(), GameConfig::default());
    }
}

#[test]
fn impossible_physics_is_refused_by_name() {
    let physics = Physics { arc_height_max: 0.0, ..Physics::default() };
    assert_eq!(
        Config { physics, ..Config::default() }.check().unwrap_err().field,
        "arc_height_max"
    );
}

#[test]
fn a_launch_with_no_direction_or_place_is_refused() {
    let mut rig = Rig::usual();
    for (x, speed) in [(0.0, 0.0), (0.0, f64::NAN), (f64::NAN, 1.0), (0.0, f64::INFINITY)] {
        assert!(
            rig.change(|court| court.launch(BALL, (x, -50.0).into(), (speed, 0.0).into())).is_err()
        );
        assert!(!rig.ball().is_in_play());
    }
}
