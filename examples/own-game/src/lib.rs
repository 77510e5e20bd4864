//! Cram, on a board of 4×4. The players take turns to lay a domino, and whoever can't has lost.

use loopwise_games::tablebase::Indexed;
use loopwise_games::{Game, Moves, Notation};

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;

/// A bit for each cell that is covered, row by row from the top left.
type Board = u16;

#[derive(Clone)]
pub struct Cram;

/// Every place for a domino.
fn dominoes() -> impl Iterator<Item = Board> {
    let across = (0..CELLS).filter(|cell| cell % SIDE < SIDE - 1).map(|cell| 0b11 << cell);
    let down = (0..CELLS - SIDE).map(|cell| (1 << SIDE | 1) << cell);
    across.chain(down)
}

fn cells_of(board: Board) -> impl Iterator<Item = usize> {
    (0..CELLS).filter(move |cell| board >> cell & 1 == 1)
}

impl Game for Cram {
    type Position = Board;

    fn start(&self) -> Board {
        0
    }

    fn moves(&self, &board: &Board, moves: &mut Moves<Board>) {
        for domino in dominoes().filter(|domino| board & domino == 0) {
            moves.push(board | domino);
        }
    }

    fn canonical(&self, board: Board) -> Board {
        (0..self.symmetries()).map(|symmetry| self.image(&board, symmetry)).fold(board, Board::min)
    }
}

impl Notation for Cram {
    fn name(&self, &board: &Board) -> String {
        rows(board).join("/")
    }

    fn parse(&self, text: &str) -> Result<Board, String> {
        let marks = text.replace('/', "");
        if marks.len() != CELLS || marks.contains(|mark| mark != 'x' && mark != '.') {
            return Err("write four rows of x and dots, as in xx../..../..../....".to_owned());
        }
        Ok(marks.match_indices('x').map(|(cell, _)| 1 << cell).sum())
    }

    /// A name that is made of cells, such as `a4b4`, lets a picture mark the move there.
    fn move_name(&self, from: &Board, to: &Board, _index: usize, _swapped: bool) -> Option<String> {
        let name =
            |cell| format!("{}{}", char::from(b'a' + (cell % SIDE) as u8), SIDE - cell / SIDE);
        Some(cells_of(from ^ to).map(name).collect())
    }

    /// Pictures make a diagram of a grid like this, with its numbers and letters.
    fn picture(&self, &board: &Board, _swapped: bool) -> Option<String> {
        let mut picture = String::new();
        for (row, marks) in rows(board).iter().enumerate() {
            let spaced: String = marks.chars().flat_map(|mark| [' ', mark]).collect();
            picture += &format!("{}{spaced}\n", SIDE - row);
        }
        Some(picture + "  a b c d")
    }
}

fn rows(board: Board) -> Vec<String> {
    let mark = |cell: usize| if board >> cell & 1 == 1 { 'x' } else { '.' };
    (0..SIDE).map(|row| (row * SIDE..(row + 1) * SIDE).map(mark).collect()).collect()
}

/// Without this, and with `run_game`, the game would be solved by a search.
impl Indexed for Cram {
    fn title(&self) -> String {
        "cram".to_owned()
    }

    fn size(&self) -> u64 {
        1 << CELLS
    }

    fn index(&self, &board: &Board) -> Option<u64> {
        Some(self.canonical(board).into())
    }

    fn position(&self, index: u64) -> Option<Board> {
        Board::try_from(index).ok().filter(|&board| self.canonical(board) == board)
    }

    fn unmoves(&self, &board: &Board, unmoves: &mut Moves<Board>) {
        for domino in dominoes().filter(|&domino| board & domino == domino) {
            unmoves.push(board ^ domino);
        }
    }

    fn symmetries(&self) -> usize {
        8
    }

    /// The symmetry's three bits say whether to flip the rows, to flip the columns, and to transpose.
    fn image(&self, &board: &Board, symmetry: usize) -> Board {
        let flip = |place, bit| if symmetry & bit == 0 { place } else { SIDE - 1 - place };
        let moved = |cell| {
            let (row, column) = (flip(cell / SIDE, 1), flip(cell % SIDE, 2));
            if symmetry & 4 == 0 { row * SIDE + column } else { column * SIDE + row }
        };
        cells_of(board).map(|cell| 1 << moved(cell)).sum()
    }
}
