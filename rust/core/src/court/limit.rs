//! Keeping a number in a range, for the paths that run every tick.

/// `value`, raised to `least` and then lowered to `most`, so `most` wins if they cross.
/// `f64::max` and `min` are slower: they sort out NaN, which a checked court never holds.
#[inline]
pub(crate) fn limit(value: f64, least: f64, most: f64) -> f64 {
    let raised = if value > least { value } else { least };
    if raised < most { raised } else { most }
}
