//! The distinct indexes that one position's moves, or its un-moves, lead to.
//!
//! With symmetry, the moves from A to B need not be as many as the un-moves from
//! B to A. Counting each index once on both sides makes them agree.

use std::hint::select_unpredictable;

/// Each link is an index over a bit that says whether the move keeps the turn.
#[derive(Default)]
pub(super) struct Links {
    links: Vec<u64>,
    /// A hash set that is emptied by changing `round`: the round of each slot, and its link.
    seen: Vec<(u64, u64)>,
    round: u64,
}

impl Links {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.links.clear();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, index: u64, again: bool) {
        self.links.push(index << 1 | u64::from(again));
    }

    /// Each index, and whether the move keeps the turn.
    #[inline]
    pub(super) fn distinct(&mut self) -> impl ExactSizeIterator<Item = (u64, bool)> {
        // So sparse that the one unpredictable branch is seldom taken.
        if self.seen.len() < 16 * self.links.len() {
            self.seen.resize((16 * self.links.len()).next_power_of_two(), (0, 0));
        }
        self.round += 1;
        let (links, seen, round, mut kept) =
            (&mut self.links[..], &mut self.seen[..], self.round, 0);
        let shift = seen.len().leading_zeros() + 1 + (u64::BITS - usize::BITS);
        for place in 0..links.len() {
            let link = links[place];
            let mut slot = (link.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> shift) as usize;
            while select_unpredictable(seen[slot].0 == round, seen[slot].1, link) != link {
                slot = (slot + 1) & (seen.len() - 1);
            }
            links[kept] = link;
            kept += usize::from(seen[slot].0 != round);
            seen[slot] = (round, link);
        }
        links[..kept].iter().map(|link| (link >> 1, link & 1 == 1))
    }
}
