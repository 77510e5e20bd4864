//! From a board to its position, sharing the work among boards that are nearly the same.

use super::squeeze::{place_among, squeeze};
use super::{Follower, Home, Index, Numbering, Position, TRIVIAL};
use crate::compiler::bitboards::Bitboards;
use crate::compiler::with_fast_bits;
use crate::model::{Cell, CellSet, EMPTY, MOST_CELLS, Piece};

/// A board whose leaders have been looked up.
#[derive(Clone, Copy)]
pub(in crate::compiler) struct Frame<'a> {
    index: &'a Index,
    numbering: &'a Numbering,
    slice: usize,
    class: usize,
    /// A symmetry that turns the leaders to their class's first placing, and those that keep that.
    turn: usize,
    stabilizer: u64,
    /// The cells that followers may have, once the board is turned.
    free: CellSet,
}

/// Numbers the boards that differ from one only in a single piece, which is a follower.
pub(in crate::compiler) struct Variation<'a> {
    /// The position, but with no rank for that follower.
    rest: Position,
    follower: &'a Follower,
    free: CellSet,
    permutation: &'a [u8; MOST_CELLS],
    squeezed: CellSet,
}

impl Index {
    /// Looks up the leaders of a board of some stock. Each piece must be within its domain. It is
    /// `None` if the pieces should be stacked, and aren't.
    #[inline(always)]
    pub(in crate::compiler) fn frame(&self, stock: usize, board: &Bitboards) -> Option<Frame<'_>> {
        let Home { slice, swap, moves_cells, ref leading_list, .. } = self.homes[stock];
        let numbering = &self.numberings[slice];
        let (class, turn) = numbering.leaders.find(
            #[inline(always)]
            |squad| {
                let cells = leading_list
                    .get(squad)
                    .map_or(self.cells - board[EMPTY], |&piece| board[piece]);
                if moves_cells { self.symmetries.cells(swap, cells) } else { cells }
            },
        )?;
        let (stabilizer, placing) = numbering.leaders.record(class)?;
        let turn = self.symmetries.product(turn, swap);
        Some(Frame {
            index: self,
            numbering,
            slice,
            class,
            turn,
            stabilizer,
            free: numbering.free_cells(placing, self.cells),
        })
    }

    /// The position of a board that a move has made.
    #[inline(always)]
    pub(in crate::compiler) fn position(&self, stock: usize, board: &Bitboards) -> Position {
        self.frame(stock, board).expect("a move leaves the pieces stacked").position(board)
    }

    /// Looks up the leaders that a board keeps when a piece of this type is moved, added or taken, if
    /// it does keep them. `stock` is the one that it then has.
    #[inline(always)]
    pub(in crate::compiler) fn frame_kept_by(
        &self,
        stock: usize,
        board: &Bitboards,
        piece: Piece,
    ) -> Option<Frame<'_>> {
        let is_stacked = self.numberings[self.homes[stock].slice].remainder.is_some();
        if is_stacked || self.leading(stock).has(piece) { None } else { self.frame(stock, board) }
    }
}

impl<'a> Frame<'a> {
    /// The position of any board with these leaders.
    #[inline(always)]
    pub(in crate::compiler) fn position(&self, board: &Bitboards) -> Position {
        let symmetries = &self.index.symmetries;
        if self.stabilizer != TRIVIAL {
            return self.least_position(board);
        }
        Position::new(self.slice, self.index_after(self.turn, board), symmetries.inverse(self.turn))
    }

    #[inline(never)]
    fn least_position(&self, board: &Bitboards) -> Position {
        let symmetries = &self.index.symmetries;
        let mut least = (u64::MAX, 0);
        with_fast_bits!(self.index.level, {
            for other in CellSet(self.stabilizer).iter() {
                let turn = symmetries.product(other, self.turn);
                least = least.min((self.index_after(turn, board), symmetries.inverse(turn)));
            }
        });
        let (index, symmetry) = least;
        Position::new(self.slice, index, symmetry)
    }

    /// How many symmetries keep the board.
    pub(in crate::compiler) fn count_symmetries(&self, board: &Bitboards) -> usize {
        let index_after =
            |other| self.index_after(self.index.symmetries.product(other, self.turn), board);
        CellSet(self.stabilizer)
            .iter()
            .filter(|&other| index_after(other) == index_after(0))
            .count()
    }

    #[inline(always)]
    fn index_after(&self, turn: usize, board: &Bitboards) -> u64 {
        let mut index = self.class as u64 * self.numbering.class_stride;
        for follower in &self.numbering.followers {
            index += follower.term(self.squeeze(turn, follower, board));
        }
        index
    }

    #[inline(always)]
    fn squeeze(&self, turn: usize, follower: &Follower, board: &Bitboards) -> CellSet {
        let symmetries = &self.index.symmetries;
        let cells = symmetries.cells(turn, board[symmetries.piece(turn, follower.piece)]);
        squeeze(self.index.level, cells, self.free & follower.domain)
    }

    /// A quick way to number the board with one piece of a type moved, added or taken, if there is one.
    #[inline(always)]
    pub(in crate::compiler) fn vary(
        &self,
        board: &Bitboards,
        piece: Piece,
    ) -> Option<Variation<'a>> {
        if self.stabilizer != TRIVIAL {
            return None;
        }
        let symmetries = &self.index.symmetries;
        let mut index = self.class as u64 * self.numbering.class_stride;
        let mut varied = None;
        for follower in &self.numbering.followers {
            let squeezed = self.squeeze(self.turn, follower, board);
            if follower.piece == symmetries.piece(self.turn, piece) {
                varied = Some((follower, squeezed));
            } else {
                index += follower.term(squeezed);
            }
        }
        // A type whose last piece is taken has no follower.
        let (follower, squeezed) = varied?;
        Some(Variation {
            rest: Position::new(self.slice, index, symmetries.inverse(self.turn)),
            follower,
            free: self.free & follower.domain,
            permutation: symmetries.permutation(self.turn),
            squeezed,
        })
    }
}

impl Variation<'_> {
    #[inline(always)]
    fn bit(&self, cell: Cell) -> CellSet {
        CellSet::only(place_among(self.free, self.permutation[cell].into()))
    }

    /// The position with the piece taken off a cell.
    #[inline(always)]
    pub(in crate::compiler) fn position_without(&self, cell: Cell) -> Position {
        self.rest.advanced(self.follower.term(self.squeezed - self.bit(cell)))
    }

    /// The positions with the piece on each of some `cells`, after any has been `lifted` from another.
    #[inline(always)]
    pub(in crate::compiler) fn positions(
        &self,
        lifted: Option<Cell>,
        cells: CellSet,
        mut each: impl FnMut(Position),
    ) {
        let others = lifted.map_or(self.squeezed, |cell| self.squeezed - self.bit(cell));
        if others.is_empty() {
            // The rank of a lone piece is its place.
            for cell in cells.iter() {
                let place = place_among(self.free, self.permutation[cell].into());
                each(self.rest.advanced(self.follower.stride * place as u64));
            }
            return;
        }
        for cell in cells.iter() {
            each(self.rest.advanced(self.follower.term(others | self.bit(cell))));
        }
    }
}
