//! A set of the ring's cells as a bitset, which can be read a cell, a word or a block at a time.

use std::fmt;

use crate::support::bits::ones;

/// The words in a [`Block`].
pub(super) const BLOCK_WORDS: usize = 8;
/// The cells in a [`Block`].
pub(super) const BLOCK_CELLS: u32 = 64 * BLOCK_WORDS as u32;

/// The bits of as many consecutive cells as fill the widest vector register.
pub(super) type Block = [u64; BLOCK_WORDS];

/// A set of cells, at a bit each.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct CellSet {
    /// The size of the ring.
    cells: u32,
    /// The cells' bits, padded with a block of zeros at each end so that a [`Window`] may
    /// hang over either.
    words: Vec<u64>,
}

/// Where cell 0 is among the words, after the padding.
const FIRST_WORD: usize = BLOCK_WORDS;

/// A block's worth of cells that need not start at the start of a word.
pub(super) struct Window<'a> {
    /// The words that the cells lie in, which are one more than a block has.
    pub(super) words: &'a [u64],
    /// The bit of the first word at which the cells start.
    pub(super) first_bit: u32,
}

impl CellSet {
    pub(super) fn empty(cells: u32) -> Self {
        let padded_blocks = cells.div_ceil(BLOCK_CELLS) as usize + 2;
        Self { cells, words: vec![0; padded_blocks * BLOCK_WORDS] }
    }

    pub(super) fn full(cells: u32) -> Self {
        let mut set = Self::empty(cells);
        let last_word = Self::word_of(cells);
        set.words[FIRST_WORD..last_word].fill(u64::MAX);
        set.words[last_word] = low_bits(cells % 64);
        set
    }

    /// The set of `members`, on a ring of so many `cells`.
    pub(super) fn of(cells: u32, members: impl IntoIterator<Item = u32>) -> Self {
        let mut set = Self::empty(cells);
        for cell in members {
            set.words[Self::word_of(cell)] |= 1 << (cell % 64);
        }
        set
    }

    pub(super) fn complement(&self) -> Self {
        let mut set = Self::empty(self.cells);
        for index in 0..self.cells.div_ceil(BLOCK_CELLS) {
            *set.block_mut(index) = self.absent(index);
        }
        set
    }

    /// The size of the ring.
    #[inline]
    pub(super) fn cells(&self) -> u32 {
        self.cells
    }

    #[inline]
    fn word_of(cell: u32) -> usize {
        FIRST_WORD + cell as usize / 64
    }

    #[inline]
    pub(super) fn contains(&self, cell: u32) -> bool {
        (self.words[Self::word_of(cell)] >> (cell % 64)) & 1 == 1
    }

    #[inline]
    pub(super) fn toggle(&mut self, cell: u32) {
        self.words[Self::word_of(cell)] ^= 1 << (cell % 64);
    }

    /// Counts the members, which takes a pass over the whole set.
    pub(super) fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, in ascending order.
    pub(super) fn iter(&self) -> impl Iterator<Item = u32> + '_ {
        members(0, self.words())
    }

    /// Word `i` holds the cells from `64 * i` on. Zeros follow the last cell.
    pub(super) fn words(&self) -> &[u64] {
        &self.words[FIRST_WORD..]
    }

    /// Cuts the ring into sectors of `size` cells, a multiple of 64, and gives the words of each.
    #[inline]
    pub(super) fn sectors(&mut self, size: u32) -> impl Iterator<Item = &mut [u64]> {
        let last_word = Self::word_of(self.cells - 1);
        self.words[FIRST_WORD..=last_word].chunks_mut(size as usize / 64)
    }

    #[inline]
    pub(super) fn block(&self, index: u32) -> &Block {
        let (padded_blocks, _) = self.words.as_chunks();
        &padded_blocks[index as usize + 1]
    }

    #[inline]
    pub(super) fn block_mut(&mut self, index: u32) -> &mut Block {
        let (padded_blocks, _) = self.words.as_chunks_mut();
        &mut padded_blocks[index as usize + 1]
    }

    /// The cells of a block that are on the ring and not in the set.
    #[inline]
    pub(super) fn absent(&self, index: u32) -> Block {
        let mut absent = self.block(index).map(|word| !word);
        let cells_left = self.cells - index * BLOCK_CELLS;
        if cells_left < BLOCK_CELLS {
            let last_word = cells_left as usize / 64;
            absent[last_word] &= low_bits(cells_left % 64);
            absent[last_word + 1..].fill(0);
        }
        absent
    }

    /// The 64 cells from `start` on, wrapping round the ring, which must have at least that many.
    #[inline(always)]
    pub(super) fn word_at(&self, start: u32) -> u64 {
        let words = &self.words[Self::word_of(start)..][..2];
        let word = (join_words(words[0], words[1]) >> (start % 64)) as u64;
        let cells_left = self.cells - start;
        if cells_left < 64 { word | (self.words[FIRST_WORD] << cells_left) } else { word }
    }

    /// The hole's bit in the word that [`Self::word_at`] gives, or 0 if the hole isn't there.
    #[inline(always)]
    pub(super) fn hole_in_word_at(&self, start: u32) -> u64 {
        let cells_to_hole = if start == 0 { 0 } else { self.cells - start };
        1_u64.unbounded_shl(cells_to_hole)
    }

    /// Toggles the cells whose bits are set in `changes`, a word as [`Self::word_at`] gives it.
    #[inline(always)]
    pub(super) fn toggle_word_at(&mut self, start: u32, mut changes: u64) {
        let cells_left = self.cells - start;
        if cells_left < 64 {
            self.words[FIRST_WORD] ^= changes >> cells_left;
            changes &= low_bits(cells_left);
        }
        let words = &mut self.words[Self::word_of(start)..][..2];
        let shifted = u128::from(changes) << (start % 64);
        words[0] ^= shifted as u64;
        words[1] ^= (shifted >> 64) as u64;
    }

    /// A block's worth of cells from `start`, which may be up to a block before cell 0.
    /// It doesn't wrap round the ring: cells past either end read as absent.
    #[inline(always)]
    pub(super) fn window(&self, start: i32) -> Window<'_> {
        let padded_start = (start + BLOCK_CELLS as i32) as u32;
        let words = &self.words[padded_start as usize / 64..][..=BLOCK_WORDS];
        Window { words, first_bit: padded_start % 64 }
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

/// The cells whose bits are set in `words`, where the first bit stands for the cell `first`.
#[inline]
pub(super) fn members(first: u32, words: &[u64]) -> impl Iterator<Item = u32> + '_ {
    let starts = (first..).step_by(64);
    words
        .iter()
        .zip(starts)
        .flat_map(|(&word, start)| ones(word).map(move |bit| start + bit as u32))
}

/// `(a + b) % cells` without a division or a branch, for a sum under twice `cells`.
#[inline(always)]
pub(super) fn add_mod(a: u32, b: u32, cells: u32) -> u32 {
    let sum = a + b;
    // If the sum is under `cells`, the subtraction wraps round to a huge number and loses.
    sum.min(sum.wrapping_sub(cells))
}

/// Two consecutive words as one number, so that a shift can carry bits between them.
#[inline(always)]
pub(super) fn join_words(low: u64, high: u64) -> u128 {
    (u128::from(high) << 64) | u128::from(low)
}

/// A word whose lowest `count` bits are set, for a count under 64.
#[inline(always)]
fn low_bits(count: u32) -> u64 {
    (1 << count) - 1
}
