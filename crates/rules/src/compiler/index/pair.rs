//! A quick way to number boards on which one type of piece leads and one follows.
//!
//! That is every game with one kind of piece a side. It gives the same positions as a
//! [`Frame`](super::Frame), but looks up once whatever doesn't depend on where the leaders stand.

use super::leaders::OneSquad;
use super::squeeze::squeeze;
use super::{Follower, Home, Index, Position};
use crate::compiler::bitboards::Bitboards;
use crate::model::{CellSet, Piece};

/// Numbers the boards that differ from one only in their leaders.
pub(in crate::compiler) struct Pair<'a> {
    index: &'a Index,
    slice: usize,
    swap: usize,
    leaders: OneSquad<'a>,
    class_stride: u64,
    follower: &'a Follower,
    /// Where the followers stand on the board as it is.
    following: CellSet,
}

impl Index {
    /// `None` unless just this type of piece leads in the stock's boards, and just one follows.
    #[inline(always)]
    pub(in crate::compiler) fn pair(
        &self,
        stock: usize,
        board: &Bitboards,
        piece: Piece,
    ) -> Option<Pair<'_>> {
        let Home { slice, swap, moves_cells, leading, .. } = self.homes[stock];
        let numbering = &self.numberings[slice];
        let [follower] = &numbering.followers[..] else { return None };
        if moves_cells || !leading.has(piece) {
            return None;
        }
        Some(Pair {
            index: self,
            slice,
            swap,
            leaders: numbering.leaders.one_squad()?,
            class_stride: numbering.class_stride,
            follower,
            following: board[self.symmetries.piece(swap, follower.piece)],
        })
    }
}

impl Pair<'_> {
    /// The position with the leaders on these cells, unless some symmetry keeps them.
    #[inline(always)]
    pub(in crate::compiler) fn position(&self, leading: CellSet) -> Option<Position> {
        let Index { symmetries, level, .. } = self.index;
        let (class, turn, placing) = self.leaders.find_lopsided(leading)?;
        let following = symmetries.cells(turn, self.following);
        let squeezed = squeeze(*level, following, self.follower.domain - placing);
        let index = class as u64 * self.class_stride + self.follower.term(squeezed);
        // `swap` is 0, or else the first symmetry that swaps the sides. Those repeat the plain ones
        // in the same order, and this one moves no cell, so adding it composes the two.
        Some(Position::new(self.slice, index, symmetries.inverse(turn) + self.swap))
    }
}
