//! When a moving point first touches a shape, as a fraction of its travel. Starting inside is 0.

use glam::DVec2;

/// `from` is relative to the circle's centre.
pub fn point_circle(from: DVec2, travel: DVec2, radius: f64) -> Option<f64> {
    let gap = from.length_squared() - radius * radius;
    if gap <= 0.0 {
        return Some(0.0);
    }
    let closing = -from.dot(travel);
    let discriminant = closing * closing - travel.length_squared() * gap;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    let fraction = gap / (closing + discriminant.sqrt());
    (fraction <= 1.0).then_some(fraction)
}

/// The capsule is upright, centred on the origin, with its end circles `half_spine` above and below.
pub fn point_capsule(from: DVec2, travel: DVec2, half_spine: f64, radius: f64) -> Option<f64> {
    let gap = from.x.abs() - radius;
    let closing = -from.x.signum() * travel.x;
    if gap > 0.0 && gap > closing {
        return None;
    }
    let at_side = if gap > 0.0 { gap / closing } else { 0.0 };
    let y = from.y + travel.y * at_side;
    if y.abs() <= half_spine {
        return Some(at_side);
    }
    point_circle(from - DVec2::new(0.0, half_spine.copysign(y)), travel, radius)
}
