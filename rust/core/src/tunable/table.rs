//! Every number of a CourtConfig. A row here gives the core's field, its range check, the Godot
//! property and its slider. A new number also needs a row in `docs/reference.md`.

/// Passes the table to the macro `$consumer`. Each row is
/// `name: default, min, max, (the inspector's slider);`, and `@"Name"` starts an inspector group.
#[macro_export]
macro_rules! config_table {
    ($consumer:ident) => {
        $consumer! {
            court {
                @"Court"
                bound_height: 300.0, 1.0, MAX_LENGTH, (50.0, 1000.0, 1.0, or_greater, or_less, suffix = "px");
                side_band_x: 360.0, 1.0, MAX_LENGTH, (100.0, 1500.0, 1.0, or_greater, or_less, suffix = "px");
                run_off: 80.0, 0.0, MAX_LENGTH, (0.0, 400.0, 1.0, or_greater, suffix = "px");
                @"Paddles"
                paddle_x: 300.0, 1.0, MAX_LENGTH, (50.0, 1400.0, 1.0, or_greater, or_less, suffix = "px");
                paddle_thickness: 18.0, 1.0, MAX_LENGTH, (1.0, 60.0, 1.0, or_greater, suffix = "px");
                paddle_height: 90.0, 1.0, MAX_LENGTH, (1.0, 400.0, 1.0, or_greater, suffix = "px");
                paddle_speed: 560.0, 0.0, MAX_LENGTH, (0.0, 2000.0, 1.0, or_greater, suffix = "px/s");
                return_angle: 50.0, 0.0, MAX_ANGLE, (0.0, 80.0, 0.5, suffix = "°");
                @"Partner"
                partner_height: 90.0, 1.0, MAX_LENGTH, (1.0, 400.0, 1.0, or_greater, suffix = "px");
                partner_speed: 560.0, 0.0, MAX_LENGTH, (0.0, 2000.0, 1.0, or_greater, suffix = "px/s");
                partner_return_angle: 30.0, 0.0, MAX_ANGLE, (0.0, 80.0, 0.5, suffix = "°");
                partner_miss_chance: 0.015, 0.0, 1.0, (0.0, 1.0, 0.001, suffix = "per ball");
                backing_rows: 0.0, 0.0, 64.0, (0.0, 7.0, 1.0, suffix = "rows");
                @"Ball"
                ball_radius: 9.0, 0.5, MAX_LENGTH, (0.5, 40.0, 0.5, or_greater, suffix = "px");
                serve_speed: 300.0, 1.0, MAX_LENGTH, (1.0, 1500.0, 1.0, or_greater, suffix = "px/s");
                max_speed: 600.0, 1.0, MAX_LENGTH, (1.0, 3000.0, 1.0, or_greater, suffix = "px/s");
                speed_per_hit: 15.0, 0.0, MAX_LENGTH, (0.0, 100.0, 0.5, or_greater, suffix = "px/s");
                @"After a Miss"
                gravity: 980.0, 1.0, MAX_LENGTH, (1.0, 4000.0, 1.0, or_greater, suffix = "px/s²");
                air_damping: 0.5, 0.0, 60.0, (0.0, 10.0, 0.01, or_greater, suffix = "1/s");
                floor_bounce: 0.35, 0.0, 1.0, (0.0, 1.0, 0.01, suffix = "×");
                floor_friction: 400.0, 0.0, MAX_LENGTH, (0.0, 4000.0, 1.0, or_greater, suffix = "px/s²");
            }
            pay {
                @"Pay"
                friendship_per_hit: 1.0, 0.0, 1e9, (0.0, 100.0, 0.05, or_greater, suffix = "friendship");
                idle_share: 0.5, 0.0, 100.0, (0.0, 1.0, 0.01, or_greater, suffix = "×");
                mark_bonus: 0.0, 0.0, 1e3, (0.0, 5.0, 0.05, or_greater, suffix = "× a mark");
                target_multiplier: 1.0, 0.0, 1e6, (0.0, 10.0, 0.05, or_greater, suffix = "×");
                chain_multiplier: 1.0, 0.0, 100.0, (1.0, 4.0, 0.05, or_greater, or_less, suffix = "× a target");
                @"Optional Rules"
                toy_slots: 0.0, 0.0, 16.0, (0.0, 16.0, 1.0, suffix = "toys");
                unattended_seconds: 0.0, 0.0, 86_400.0, (0.0, 600.0, 1.0, or_greater, suffix = "s");
            }
        }
    };
}
