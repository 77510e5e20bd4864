//! Small sets of numbers, kept as the bits of a word.

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn ones(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
        // This clears the lowest bit that is set.
        rest &= rest.wrapping_sub(1);
        lowest
    })
}
