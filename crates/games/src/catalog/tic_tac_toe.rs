//! Tic-tac-toe, on bitboards.

use super::grid::Grid;
use crate::support::bits::ones;
use crate::{Game, Moves, Notation, Outcome};

/// Three in a row on a 3×3 board, with x moving first.
///
/// A position is its rows from the top, as in `x../.o./...`, and a move is a cell such as `b2`.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct TicTacToe;

/// A position of [`TicTacToe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TicTacToeBoard([u32; 2]);

const GRID: Grid = Grid { side: 3 };
/// The marks of a board's two sets.
const MARKS: [char; 2] = ['x', 'o'];
const ALL_CELLS: u32 = 0o777;
/// The rows, the columns and the diagonals. Each octal digit is one row of the board.
const LINES: [u32; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

impl TicTacToeBoard {
    fn empty_cells(self) -> u32 {
        let Self([crosses, noughts]) = self;
        ALL_CELLS & !(crosses | noughts)
    }

    /// Which of the two sets belongs to the player to move.
    fn mover(self) -> usize {
        let Self([crosses, noughts]) = self;
        usize::from(crosses.count_ones() > noughts.count_ones())
    }
}

impl Game for TicTacToe {
    type Position = TicTacToeBoard;

    fn start(&self) -> TicTacToeBoard {
        TicTacToeBoard([0, 0])
    }

    fn moves(&self, board: &TicTacToeBoard, moves: &mut Moves<TicTacToeBoard>) {
        for cell in ones(board.empty_cells()) {
            let TicTacToeBoard(mut sets) = *board;
            sets[board.mover()] |= 1 << cell;
            moves.push(TicTacToeBoard(sets));
        }
    }

    fn ending(&self, board: &TicTacToeBoard) -> Option<Outcome> {
        let opponent = board.0[1 - board.mover()];
        if LINES.iter().any(|&line| line & !opponent == 0) {
            return Some(Outcome::Lose);
        }
        (board.empty_cells() == 0).then_some(Outcome::Draw)
    }

    fn canonical(&self, board: TicTacToeBoard) -> TicTacToeBoard {
        TicTacToeBoard(GRID.least_image(board.0))
    }
}

impl Notation for TicTacToe {
    fn name(&self, board: &TicTacToeBoard) -> String {
        GRID.name(board.0, MARKS)
    }

    fn parse(&self, text: &str) -> Result<TicTacToeBoard, String> {
        let board = GRID.parse(text, MARKS).map(TicTacToeBoard);
        board.ok_or_else(|| "write three rows of x, o and dots, such as x../.o./...".to_owned())
    }

    fn move_name(
        &self,
        from: &TicTacToeBoard,
        to: &TicTacToeBoard,
        _index: usize,
        _swapped: bool,
    ) -> Option<String> {
        let cell = ones(from.empty_cells() ^ to.empty_cells()).next()?;
        Some(GRID.cell_names(1 << cell))
    }

    fn picture(&self, board: &TicTacToeBoard, _swapped: bool) -> Option<String> {
        Some(format!("{}   {} to move", GRID.picture(board.0, MARKS), MARKS[board.mover()]))
    }
}
