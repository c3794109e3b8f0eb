//! A clamp for the paths that run every tick.

/// If `min` is above `max`, the result is `max`. It skips the NaN handling of `f64::min` and `max`,
/// which is slow, and which a valid court never needs.
#[inline]
pub(crate) fn clamp(value: f64, min: f64, max: f64) -> f64 {
    let raised = if value > min { value } else { min };
    if raised < max { raised } else { max }
}
