//! A position, packed into one word.

pub(super) const INDEX_BITS: u32 = 40;
const SLICE_BITS: u32 = 16;

/// A position of a [`Compiled`](crate::Compiled) game.
///
/// It is a slice, an index there, and the least symmetry that makes it from that index's own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(u64);

impl Position {
    #[inline(always)]
    pub(in crate::compiler) fn new(slice: usize, index: u64, symmetry: usize) -> Self {
        Self(((symmetry << SLICE_BITS | slice) as u64) << INDEX_BITS | index)
    }

    #[inline(always)]
    pub(in crate::compiler) fn index(self) -> u64 {
        self.0 % (1 << INDEX_BITS)
    }

    #[inline(always)]
    pub(in crate::compiler) fn slice(self) -> usize {
        (self.0 >> INDEX_BITS) as usize % (1 << SLICE_BITS)
    }

    #[inline(always)]
    pub(in crate::compiler) fn symmetry(self) -> usize {
        (self.0 >> (INDEX_BITS + SLICE_BITS)) as usize
    }

    /// The position whose index is so much greater.
    #[inline(always)]
    pub(super) fn advanced(self, indexes: u64) -> Self {
        Self(self.0 + indexes)
    }
}
