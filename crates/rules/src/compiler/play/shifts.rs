//! Numbers the boards that come of putting one piece on an empty cell, which most moves do.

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
            None => self.push_slowly(lifted, cells, positions),
        }
    }

    #[inline(always)]
    fn push_slowly(&self, lifted: Option<Cell>, cells: CellSet, positions: &mut Moves<Position>) {
        let mut board = *self.board;
        lifted.into_iter().for_each(|cell| board.replace(cell, self.piece, EMPTY));
        for cell in cells.iter() {
            board.replace(cell, EMPTY, self.piece);
            positions.push(match &self.frame {
                Some(frame) => frame.position(&board),
                None => self.index.position(self.stock, &board),
            });
            board.replace(cell, self.piece, EMPTY);
        }
    }
}
