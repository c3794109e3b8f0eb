//! The partner reads where a ball will arrive, picks a return, and now and then misjudges.

use rand::Rng;
use rand_pcg::Pcg32;

use super::auto_play::first_to_arrive;
use super::ball::Ball;
use super::flight::Air;
use super::paddle::{Paddle, Side};

/// The share of its half-span that the partner plays with; the rest absorbs error in its reading.
const SAFE_OFFSET: f64 = 0.85;
/// How many half-spans a misjudged ball passes from the centre: near enough to look like a try.
const MISJUDGED_OFFSET: f64 = 1.6;
/// The share of its speed at which it strolls home between balls.
const STROLL: f64 = 0.3;

#[inline(always)]
pub(crate) fn steer(paddle: &mut Paddle, balls: &mut [Ball], air: &Air, rng: &mut Pcg32) {
    let config = air.config;
    let next = first_to_arrive(balls, Side::Partner, config).map(|index| &mut balls[index]);
    let Some(ball) = next.filter(|ball| ball.velocity.x > 0.0) else {
        paddle.move_toward(Paddle::home_y(config), config.partner_speed * STROLL, config);
        return;
    };
    let aim = ball.partner_aim.unwrap_or_else(|| choose_aim(paddle, ball, air, rng));
    ball.partner_aim = Some(aim);
    paddle.move_toward(aim, config.partner_speed, config);
}

#[inline(never)]
fn choose_aim(paddle: &Paddle, ball: &Ball, air: &Air, rng: &mut Pcg32) -> f64 {
    let config = air.config;
    let arrival_y = ball.height_on_reaching(config.contact_x(), air);
    let offset = if rng.random_bool(config.partner_miss_chance) {
        // Toward the middle, where the floor and the ceiling cannot push it back into the ball's way.
        MISJUDGED_OFFSET.copysign(config.ceiling_y() / 2.0 - arrival_y)
    } else {
        // A slanting ball crosses the paddle's rounded end on a longer line, so leave it more room.
        let slant = ball.velocity.x / ball.speed;
        rng.random_range(-SAFE_OFFSET..=SAFE_OFFSET) * slant.max(0.5)
    };
    arrival_y + offset * paddle.half_span(config)
}
