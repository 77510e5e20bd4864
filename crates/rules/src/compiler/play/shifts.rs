//! Numbers the boards that come of moving, adding or taking just one piece, which most moves do.

use loopwise_games::Moves;

use crate::compiler::Position;
use crate::compiler::bitboards::Bitboards;
use crate::compiler::index::{Frame, Index, Variation};
use crate::model::{Cell, CellSet, EMPTY, Piece};

/// Does once what all such boards share, for one type of piece.
pub(super) struct Shifts<'a> {
    index: &'a Index,
    /// The stock of the new boards.
    stock: usize,
    board: &'a Bitboards,
    piece: Piece,
    frame: Option<Frame<'a>>,
    variation: Option<Variation<'a>>,
}

impl<'a> Shifts<'a> {
    #[inline(always)]
    pub(super) fn new(index: &'a Index, stock: usize, board: &'a Bitboards, piece: Piece) -> Self {
        let frame = index.frame_kept_by(stock, board, piece);
        let variation = if let Some(frame) = &frame { frame.vary(board, piece) } else { None };
        Self { index, stock, board, piece, frame, variation }
    }

    /// Adds the positions with the piece on each of some cells, after any is `lifted` from another.
    #[inline(always)]
    pub(super) fn push(
        &self,
        lifted: Option<Cell>,
        cells: CellSet,
        positions: &mut Moves<Position>,
    ) {
        match &self.variation {
            Some(variation) => {
                variation.positions(lifted, cells, |position| positions.push(position))
            }
            None => {
                let others = self.board[self.piece] - lifted.into_iter().collect();
                self.push_toggled(others, cells, positions);
            }
        }
    }

    /// Adds the positions with the piece taken off each of some cells.
    #[inline(always)]
    pub(super) fn push_without(&self, cells: CellSet, positions: &mut Moves<Position>) {
        match &self.variation {
            Some(variation) => {
                for cell in cells.iter() {
                    positions.push(variation.position_without(cell));
                }
            }
            None => self.push_toggled(self.board[self.piece], cells, positions),
        }
    }

    /// Adds a position for each of the `cells`. In it, the pieces of this type stand on `base`,
    /// but with that one cell added or removed.
    #[inline(always)]
    fn push_toggled(&self, base: CellSet, cells: CellSet, positions: &mut Moves<Position>) {
        // A pair numbers most of the boards. Those that are left take the general way.
        let mut left = cells;
        if let Some(pair) = self.index.pair(self.stock, self.board, self.piece) {
            left = CellSet::NONE;
            for cell in cells.iter() {
                match pair.position(base.toggled(cell)) {
                    Some(position) => positions.push(position),
                    None => left |= CellSet::only(cell),
                }
            }
        }
        if left.is_empty() {
            return;
        }
        let mut board = *self.board;
        let open = board[EMPTY] | board[self.piece];
        for cell in left.iter() {
            board[self.piece] = base.toggled(cell);
            board[EMPTY] = open - base.toggled(cell);
            positions.push(match &self.frame {
                Some(frame) => frame.position(&board),
                None => self.index.position(self.stock, &board),
            });
        }
    }
}
