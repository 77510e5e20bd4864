//! What a game adds to its rules to be solved with no hash table and no list of moves.

use std::ops::Range;

use super::Game;

/// A [`Game`] whose positions can be numbered. The solver takes 16 bytes for each index.
///
/// Not every position needs an index. One that has none is worked out from those that follow it
/// whenever it is met, so a game may number only the positions before a roll. Every cycle must pass
/// through an index, and so must every choice by which the players could keep play going for ever.
///
/// The solver goes through the indexes in rising order, again and again. It is quickest if most
/// steps lead to lower indexes, so put the positions that are nearest the end first.
pub trait Indexed: Game + Sync {
    /// Names the game in its tables. Change it whenever the rules or the index change.
    fn title(&self) -> String;

    /// One more than the greatest index.
    fn size(&self) -> u64;

    /// The number that a position shares with no other, if it has one.
    fn index(&self, position: &Self::Position) -> Option<u64>;

    /// The position with this index, if there is one.
    fn position(&self, index: u64) -> Option<Self::Position>;

    /// The [`position`](Self::position) of each of some indexes, which are all in one slice. It is
    /// worth writing only where the next position is much quicker to find than any other.
    fn positions(&self, indexes: Range<u64>) -> impl Iterator<Item = Option<Self::Position>> {
        indexes.map(|index| self.position(index))
    }

    /// The index at which each slice ends, in rising order. The last is the [`size`](Self::size).
    ///
    /// Play must never go from a slice to a later one. Slices are solved one at a time, so the more
    /// there are, the quicker it is.
    fn slice_ends(&self) -> Vec<u64> {
        vec![self.size()]
    }
}

impl<G: Indexed> Indexed for &G {
    fn title(&self) -> String {
        (**self).title()
    }

    fn size(&self) -> u64 {
        (**self).size()
    }

    #[inline(always)]
    fn index(&self, position: &G::Position) -> Option<u64> {
        (**self).index(position)
    }

    fn position(&self, index: u64) -> Option<G::Position> {
        (**self).position(index)
    }

    #[inline(always)]
    fn positions(&self, indexes: Range<u64>) -> impl Iterator<Item = Option<G::Position>> {
        (**self).positions(indexes)
    }

    fn slice_ends(&self) -> Vec<u64> {
        (**self).slice_ends()
    }
}
