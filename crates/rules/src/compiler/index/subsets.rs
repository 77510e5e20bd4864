//! Numbers the ways to choose some cells, in colexicographic order.
//!
//! The cells to choose from are first [squeezed](super::squeeze) together. The order is
//! then that of the sets as binary numbers, whatever the number of cells.

use crate::model::{CellSet, MOST_CELLS};

/// Up to this many subsets are listed, which is quicker than working each out.
const MOST_LISTED: u64 = 1 << 19;
/// Subsets of up to this many cells are ranked by two tables, which then fit in the cache.
const MOST_HALVED: usize = 26;

/// `BINOMIALS[k][n]` is the number of ways to choose k of n.
static BINOMIALS: [[u64; MOST_CELLS + 1]; MOST_CELLS + 1] = {
    let mut table = [[0; MOST_CELLS + 1]; MOST_CELLS + 1];
    table[0] = [1; MOST_CELLS + 1];
    let mut entry = 0;
    while entry < MOST_CELLS * MOST_CELLS {
        let (chosen, from) = (entry / MOST_CELLS + 1, entry % MOST_CELLS + 1);
        table[chosen][from] = table[chosen][from - 1] + table[chosen - 1][from - 1];
        entry += 1;
    }
    table
};

#[inline(always)]
pub(super) fn binomial(from: usize, chosen: usize) -> u64 {
    BINOMIALS[chosen][from]
}

/// The number of a squeezed set, among those of its size.
#[inline(always)]
fn rank(squeezed: CellSet) -> u64 {
    let mut rank = 0;
    for (place, binomials) in squeezed.iter().zip(&BINOMIALS[1..]) {
        rank += binomials[place];
    }
    rank
}

/// Ranks the subsets of one size.
pub(super) enum Ranker {
    /// The rank of a lone cell is its place.
    Lone,
    /// The rank is the sum of one entry for the places under `split`, and one for the rest.
    Halves {
        split: usize,
        low: Vec<u32>,
        high: Vec<u32>,
    },
    Loop,
}

impl Ranker {
    pub(super) fn new(from: usize, chosen: usize) -> Self {
        if chosen == 1 {
            return Self::Lone;
        } else if from > MOST_HALVED {
            return Self::Loop;
        }
        let split = from / 2;
        let low = (0..1 << split).map(|half| rank(CellSet(half)) as u32).collect();
        // The other cells are put in the lowest places, where they add nothing to the rank.
        let completed = |half: CellSet| half | CellSet::under(chosen.saturating_sub(half.len()));
        let high = (0..1 << (from - split)).map(|half| rank(completed(CellSet(half << split))));
        Self::Halves { split, low, high: high.map(|rank| rank as u32).collect() }
    }

    #[inline(always)]
    pub(super) fn rank(&self, squeezed: CellSet) -> u64 {
        match self {
            Self::Lone => squeezed.0.trailing_zeros().into(),
            Self::Halves { split, low, high } => {
                let bits = squeezed.0 as usize;
                (low[bits % (1 << split)] + high[bits >> split]).into()
            }
            Self::Loop => rank(squeezed),
        }
    }
}

/// The subsets of one size, of so many squeezed cells.
pub(super) struct Subsets {
    from: usize,
    chosen: usize,
    listed: Vec<CellSet>,
    pub(super) ranker: Ranker,
}

impl Subsets {
    pub(super) fn new(from: usize, chosen: usize) -> Self {
        let count = binomial(from, chosen);
        let listed = if count <= MOST_LISTED {
            in_order(chosen).take(count as usize).collect()
        } else {
            Vec::new()
        };
        Self { from, chosen, listed, ranker: Ranker::new(from, chosen) }
    }

    /// The one with this rank.
    #[inline(always)]
    pub(super) fn get(&self, rank: u64) -> CellSet {
        self.listed.get(rank as usize).copied().unwrap_or_else(|| self.unrank(rank))
    }

    fn unrank(&self, mut rank: u64) -> CellSet {
        let mut squeezed = 0;
        let mut left = self.chosen;
        for place in (0..self.from).rev() {
            let without = binomial(place, left);
            let is_taken = rank >= without;
            squeezed |= u64::from(is_taken) << place;
            rank -= if is_taken { without } else { 0 };
            left -= usize::from(is_taken);
        }
        CellSet(squeezed)
    }
}

/// The sets of one size in ascending order, by Gosper's method. It must not be run past the last.
pub(super) fn in_order(chosen: usize) -> impl Iterator<Item = CellSet> {
    std::iter::successors(Some(CellSet::under(chosen)), |&CellSet(bits)| {
        let carried = bits.wrapping_add(bits & bits.wrapping_neg());
        let fallen = ((bits ^ carried) >> 2).checked_shr(bits.trailing_zeros())?;
        Some(CellSet(carried | fallen))
    })
}

#[test]
fn listing_ranking_and_unranking_agree() {
    for (from, chosen) in
        [(1, 0), (1, 1), (9, 4), (12, 12), (15, 9), (26, 3), (64, 1), (64, 3), (64, 63), (64, 64)]
    {
        let subsets = Subsets::new(from, chosen);
        for number in 0..binomial(from, chosen) {
            let subset = subsets.get(number);
            assert_eq!(
                (subset.len(), rank(subset), subsets.unrank(number)),
                (chosen, number, subset)
            );
            assert_eq!(subsets.ranker.rank(subset), number);
        }
    }
}
