//! A board as a set of cells for each type of piece.

use std::ops::{Index, IndexMut};

use crate::State;
use crate::model::{Cell, CellSet, Contents, EMPTY, MOST_CELLS, Piece};

/// The last set has the empty cells.
#[derive(Clone, Copy)]
pub(super) struct Bitboards([CellSet; EMPTY + 1]);

impl Bitboards {
    #[inline(always)]
    pub(super) fn empty(cells: CellSet) -> Self {
        let mut board = Self([CellSet::NONE; EMPTY + 1]);
        board[EMPTY] = cells;
        board
    }

    pub(super) fn of(state: &State, cells: CellSet) -> Self {
        let mut board = Self::empty(CellSet::NONE);
        cells.iter().for_each(|cell| board[state.at(cell)] |= CellSet::only(cell));
        board
    }

    /// The cells that hold any of some contents.
    #[inline(always)]
    pub(super) fn holding(&self, contents: Contents) -> CellSet {
        contents.iter().fold(CellSet::NONE, |cells, piece| cells | self[piece])
    }

    /// The cells that hold a piece, and any that are not on the board.
    #[inline(always)]
    pub(super) fn occupied(&self) -> CellSet {
        CellSet(!self[EMPTY].0)
    }

    /// What a cell holds, which must be `among` these or else nothing.
    #[inline(always)]
    pub(super) fn at(&self, cell: Cell, among: Contents) -> Piece {
        among.iter().find(|&piece| self[piece].has(cell)).unwrap_or(EMPTY)
    }

    /// What each cell holds.
    pub(super) fn to_cells(self) -> [u8; MOST_CELLS] {
        let mut cells = State::EMPTY.cells;
        for piece in 0..EMPTY {
            self[piece].iter().for_each(|cell| cells[cell] = piece as u8);
        }
        cells
    }

    #[inline(always)]
    pub(super) fn replace(&mut self, cell: Cell, was: Piece, now: Piece) {
        self[was].0 ^= 1 << cell;
        self[now].0 ^= 1 << cell;
    }

    /// The board after a piece has gone to an empty cell.
    #[inline(always)]
    pub(super) fn moved(mut self, piece: Piece, from: Cell, to: Cell) -> Self {
        self.replace(from, piece, EMPTY);
        self.replace(to, EMPTY, piece);
        self
    }
}

// A piece is always in range. The remainder shows that to the compiler, which then makes no check.
impl Index<Piece> for Bitboards {
    type Output = CellSet;

    #[inline(always)]
    fn index(&self, piece: Piece) -> &CellSet {
        &self.0[piece % (EMPTY + 1)]
    }
}

impl IndexMut<Piece> for Bitboards {
    #[inline(always)]
    fn index_mut(&mut self, piece: Piece) -> &mut CellSet {
        &mut self.0[piece % (EMPTY + 1)]
    }
}
