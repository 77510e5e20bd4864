//! The indexes that the moves, or the un-moves, of a batch of positions lead to.
//!
//! Working on many links at once lets their cells be fetched from memory side by side.
//!
//! In a game with symmetry, the moves from index A to index B need not be as many as the
//! un-moves from B to A. Counting each index only once, on both sides, makes them agree.

use super::cells::Cells;

/// A batch is full at this many links.
const BATCH: usize = 256;
/// The hash table has at least this many slots for each link of a position. It is so sparse that
/// collisions, whose branch can't be predicted, are rare.
const SLOTS_A_LINK: usize = 4;
const LEAST_SLOTS: usize = 2048;
/// 2^64 divided by the golden ratio, which is the multiplier of Fibonacci hashing.
const GOLDEN_FRACTION: u64 = 0x9E37_79B9_7F4A_7C15;

/// An index, above a *tag* that tells which position the link is from, above a flag about the
/// move. The index has 48 bits, which is more than any memory needs.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Link(u64);

impl Link {
    const TAG_BITS: u64 = 0xFFFE;
    const LAST_TAG: u64 = Self::TAG_BITS / 2;

    #[inline(always)]
    pub(super) fn index(self) -> u64 {
        self.0 >> 16
    }

    #[inline(always)]
    pub(super) fn flag(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline(always)]
    fn tag(self) -> u64 {
        (self.0 & Self::TAG_BITS) / 2
    }

    /// Whether it is another link from the same position.
    #[inline(always)]
    fn is_sibling_of(self, other: Self) -> bool {
        // With the tag's bits on top, one comparison makes both tests. Two would need a branch
        // that can't be predicted.
        let difference = (self.0 ^ other.0).rotate_right(16);
        difference.wrapping_sub(1) < (1 << 49) - 1
    }
}

#[derive(Default)]
pub(super) struct Links {
    /// The batch is the first so many of these.
    links: Vec<Link>,
    length: usize,
    /// Scratch space for the codes of their cells.
    codes: Vec<u32>,
    /// A hash set with linear probing. A slot with another position's link counts as empty.
    seen: Vec<Link>,
    /// The tag of the position in hand, and that of the last position before this batch.
    tag: u64,
    tag_before: u64,
}

impl Links {
    /// Adds another position, with a link for each of its `moves` that `link` gives an index and a flag.
    ///
    /// This is the solver's innermost loop. As a function of its own, it is known not to change the
    /// game's tables, and so can keep their addresses in registers.
    #[inline(always)]
    pub(super) fn add_position<M, E>(
        &mut self,
        moves: &[M],
        link: impl Fn(&M) -> Result<Option<(u64, bool)>, E>,
    ) -> Result<(), E> {
        #[inline(never)]
        fn fill<M, E>(
            room: &mut [Link],
            tag: u64,
            moves: &[M],
            link: impl Fn(&M) -> Result<Option<(u64, bool)>, E>,
        ) -> Result<usize, E> {
            let mut filled = 0;
            for item in moves {
                if let Some((index, flag)) = link(item)? {
                    room[filled] = Link((index << 16) | (tag << 1) | u64::from(flag));
                    filled += 1;
                }
            }
            Ok(filled)
        }
        if self.links.len() < self.length + moves.len() {
            self.links.resize(self.length + moves.len(), Link::default());
        }
        self.tag += 1;
        self.length += fill(&mut self.links[self.length..], self.tag, moves, link)?;
        Ok(())
    }

    /// The number of links in the batch.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.length
    }

    /// Starts to fetch the cells of all but the `first` few links. They then arrive while the rest of
    /// the batch is being made.
    #[inline(always)]
    pub(super) fn prefetch_after(&self, first: usize, cells: &Cells) {
        for link in &self.links[first..self.length] {
            cells.prefetch(link.index());
        }
    }

    /// Whether it is time to deal with the batch. It can still take more links.
    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.length >= BATCH || self.tag - self.tag_before >= BATCH as u64
    }

    /// Each link, and the place of its position in the batch.
    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Link, usize)> {
        self.links[..self.length]
            .iter()
            .map(|&link| (link, (link.tag() - self.tag_before - 1) as usize))
    }

    /// Keeps each link that passes a test of it and its cell's code.
    ///
    /// Every cell is read before any link is moved. Otherwise each would wait for the last one's
    /// cache miss, to learn where that link goes.
    #[inline(always)]
    pub(super) fn retain(&mut self, cells: &Cells, test: impl Fn(Link, u32) -> bool) {
        let links = &mut self.links[..self.length];
        cells.gather(links.iter().map(|link| link.index()), &mut self.codes);
        let mut kept = 0;
        for (place, &code) in self.codes.iter().enumerate() {
            let link = links[place];
            links[kept] = link;
            kept += usize::from(test(link, code));
        }
        self.length = kept;
    }

    /// Drops each link that repeats an earlier one from the same position.
    pub(super) fn drop_repeats(&mut self) {
        let least_slots = LEAST_SLOTS.max(SLOTS_A_LINK * self.length);
        if self.seen.len() < least_slots {
            self.seen.resize(least_slots.next_power_of_two(), Link::default());
        }
        let links = &mut self.links[..self.length];
        let seen = &mut self.seen[..];
        // Shifting a hash right by this leaves just enough bits to number the slots.
        let shift = (seen.len() as u64).leading_zeros() + 1;

        let mut kept = 0;
        for place in 0..links.len() {
            let link = links[place];
            let mut slot = (link.0.wrapping_mul(GOLDEN_FRACTION) >> shift) as usize;
            while seen[slot].is_sibling_of(link) {
                slot = (slot + 1) & (seen.len() - 1);
            }
            // A repeat is written too, but the next link overwrites it.
            links[kept] = link;
            kept += usize::from(seen[slot] != link);
            seen[slot] = link;
        }
        self.length = kept;
    }

    /// Begins another batch.
    #[inline]
    pub(super) fn clear(&mut self) {
        self.length = 0;
        // Before a tag is used again, the links that have it must be forgotten.
        if self.tag + 2 * BATCH as u64 > Link::LAST_TAG {
            self.tag = 0;
            self.seen.fill(Link::default());
        }
        self.tag_before = self.tag;
    }
}

#[test]
fn repeats_are_dropped_as_by_a_plain_set() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut links = Links::default();
    for _ in 0..4000 {
        let mut expected = Vec::new();
        let mut seen = std::collections::HashSet::new();
        let mut place = 0;
        while !links.is_full() {
            let mut moves = Vec::new();
            let most = if rng.u16(..2000) == 0 { 5000 } else { 20 };
            for _ in 0..rng.u64(..most) {
                let link = (rng.u64(..most) << rng.u8(..30), rng.bool(), place);
                moves.push((link.0, link.1));
                expected.extend(seen.insert(link).then_some(link));
            }
            links.add_position(&moves, |&link| Ok::<_, ()>(Some(link))).unwrap();
            place += 1;
        }
        links.drop_repeats();
        assert!(links.iter().map(|(link, place)| (link.index(), link.flag(), place)).eq(expected));
        links.clear();
    }
}
