//! Finds the distinct indexes that one position's moves, or its un-moves, lead to.
//!
//! In a game with symmetry, the moves from index A to index B need not be as many as the
//! un-moves from B to A. Counting each index only once, on both sides, makes them agree.

use std::hint::select_unpredictable;

/// The hash table has at least this many slots for each link. It is so sparse that collisions,
/// whose branch can't be predicted, are rare.
const SLOTS_A_LINK: usize = 16;
/// 2^64 divided by the golden ratio, which is the multiplier of Fibonacci hashing.
const GOLDEN_FRACTION: u64 = 0x9E37_79B9_7F4A_7C15;

/// The index at the other end of a move, and whether the move keeps the turn, packed in a word.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct IndexLink(u64);

impl IndexLink {
    #[inline(always)]
    fn new(index: u64, again: bool) -> Self {
        Self((index << 1) | u64::from(again))
    }

    #[inline(always)]
    pub(super) fn index(self) -> u64 {
        self.0 >> 1
    }

    #[inline(always)]
    pub(super) fn again(self) -> bool {
        self.0 & 1 == 1
    }

    /// A hash whose highest bits are the best mixed.
    #[inline(always)]
    fn hash(self) -> u64 {
        self.0.wrapping_mul(GOLDEN_FRACTION)
    }
}

/// A list of links, with the means to drop its repeats.
#[derive(Default)]
pub(super) struct Links {
    links: Vec<IndexLink>,
    /// A hash set with linear probing. Its length is a power of two.
    seen: Vec<Slot>,
    /// A slot of any other generation is empty, so the set is emptied by adding 1 to this.
    generation: u64,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    generation: u64,
    link: IndexLink,
}

impl Links {
    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.links.clear();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, index: u64, again: bool) {
        self.links.push(IndexLink::new(index, again));
    }

    /// The links without their repeats. The list must be cleared before it is used again.
    #[inline]
    pub(super) fn distinct(&mut self) -> &[IndexLink] {
        let least_slots = SLOTS_A_LINK * self.links.len();
        if self.seen.len() < least_slots {
            self.seen.resize(least_slots.next_power_of_two(), Slot::default());
        }
        self.generation += 1;
        let generation = self.generation;
        let links = &mut self.links[..];
        let seen = &mut self.seen[..];
        // Shifting a hash right by this leaves just enough bits to number the slots.
        let shift = (seen.len() as u64).leading_zeros() + 1;

        let mut kept = 0;
        for place in 0..links.len() {
            let link = links[place];
            let mut slot = (link.hash() >> shift) as usize;
            // An empty slot is read as if it held this link, so that one branch serves for both.
            let occupant =
                |slot: &Slot| select_unpredictable(slot.generation == generation, slot.link, link);
            while occupant(&seen[slot]) != link {
                slot = (slot + 1) & (seen.len() - 1);
            }
            // A repeat is written too, but the next link overwrites it.
            let is_new = seen[slot].generation != generation;
            links[kept] = link;
            kept += usize::from(is_new);
            seen[slot] = Slot { generation, link };
        }
        &links[..kept]
    }
}
