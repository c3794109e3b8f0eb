//! A set of balls, paddles or targets is a `u64`, with one bit for each index.

/// From the lowest up.
#[inline(always)]
pub(crate) fn indices(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}
