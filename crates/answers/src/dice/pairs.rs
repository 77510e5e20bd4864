//! The pairs of a set's dice, by their indexes.

/// Each die of a cycle, with the one that it beats.
pub(super) fn links(cycle: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    (0..cycle.len()).map(|place| (cycle[place], cycle[(place + 1) % cycle.len()]))
}

pub(super) fn count(dice: usize) -> usize {
    dice * (dice - 1) / 2
}

/// Each pair once, with the lower index first.
pub(super) fn all(dice: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..dice).flat_map(move |a| (a + 1..dice).map(move |b| (a, b)))
}

/// Each pair once, starting with the links of `cycle`.
pub(super) fn cycle_first(
    cycle: &[usize],
    dice: usize,
) -> impl Iterator<Item = (usize, usize)> + '_ {
    let is_link = |a, b| links(cycle).any(|link| link == (a, b) || link == (b, a));
    let others = all(dice).filter(move |&(a, b)| !is_link(a, b));
    links(cycle).chain(others)
}
