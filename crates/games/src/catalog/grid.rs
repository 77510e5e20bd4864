//! Square boards as bitboards, with their symmetries and their text.
//!
//! A *set* of cells is a word with a bit for each cell, row by row from the top left. A board is
//! an array of sets, one for each kind of piece, and its *marks* are the letters for those kinds.

use crate::support::bits::ones;

/// A square has four rotations, and the reflection of each.
pub(super) const SYMMETRIES: usize = 8;

// A symmetry's number is the sum of the steps that make it, which are taken in this order.
const FLIP_ROWS: usize = 1;
const FLIP_COLUMNS: usize = 2;
const TRANSPOSE: usize = 4;

/// For each symmetry, the one that undoes it. Only the two quarter turns don't undo themselves.
pub(super) const INVERSES: [usize; SYMMETRIES] = [0, 1, 2, 3, 4, 6, 5, 7];

const EMPTY: char = '.';

/// The shape of a square board.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) side: usize,
}

impl Grid {
    pub(super) fn cells(self) -> usize {
        self.side * self.side
    }

    /// The least of a board's eight images, which is its canonical form.
    pub(super) fn least_image<const N: usize>(self, board: [u32; N]) -> [u32; N] {
        let mut least = board;
        for symmetry in 0..SYMMETRIES {
            least = least.min(board.map(|set| self.image(set, symmetry)));
        }
        least
    }

    /// What a symmetry makes of a set.
    pub(super) fn image(self, set: u32, symmetry: usize) -> u32 {
        let mut image = 0;
        for cell in ones(set) {
            let mut row = cell / self.side;
            let mut column = cell % self.side;
            if symmetry & FLIP_ROWS != 0 {
                row = self.side - 1 - row;
            }
            if symmetry & FLIP_COLUMNS != 0 {
                column = self.side - 1 - column;
            }
            if symmetry & TRANSPOSE != 0 {
                std::mem::swap(&mut row, &mut column);
            }
            image |= 1 << (row * self.side + column);
        }
        image
    }

    /// The names of a set's cells, run together. As in chess, `a1` is at the bottom left.
    pub(super) fn cell_names(self, set: u32) -> String {
        let mut names = String::new();
        for cell in ones(set) {
            names.push(file_letter(cell % self.side));
            names += &self.rank(cell / self.side).to_string();
        }
        names
    }

    /// Rows are counted from 0 at the top, and ranks from 1 at the bottom.
    fn rank(self, row: usize) -> usize {
        self.side - row
    }

    /// A board's rows from the top, with slashes between them.
    pub(super) fn name<const N: usize>(self, board: [u32; N], marks: [char; N]) -> String {
        let mut name = String::new();
        for cell in 0..self.cells() {
            if cell > 0 && cell % self.side == 0 {
                name.push('/');
            }
            name.push(mark_at(cell, board, marks));
        }
        name
    }

    /// A board as lines of text, with the ranks on the left and the files below.
    pub(super) fn picture<const N: usize>(self, board: [u32; N], marks: [char; N]) -> String {
        let mut picture = String::new();
        for row in 0..self.side {
            picture += &format!("{} ", self.rank(row));
            for column in 0..self.side {
                picture.extend([' ', mark_at(row * self.side + column, board, marks)]);
            }
            picture.push('\n');
        }
        picture += "  ";
        for column in 0..self.side {
            picture.extend([' ', file_letter(column)]);
        }
        picture
    }

    /// Reads a board's [name](Self::name), in either letter case. Slashes and spaces are ignored.
    pub(super) fn parse<const N: usize>(self, text: &str, marks: [char; N]) -> Option<[u32; N]> {
        let given = text.chars().filter(|mark| !matches!(mark, '/' | ' '));
        if given.clone().count() != self.cells() {
            return None;
        }
        let mut board = [0; N];
        for (cell, mark) in given.enumerate() {
            if mark != EMPTY {
                let kind = marks.iter().position(|known| known.eq_ignore_ascii_case(&mark))?;
                board[kind] |= 1 << cell;
            }
        }
        Some(board)
    }
}

fn file_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

fn mark_at<const N: usize>(cell: usize, board: [u32; N], marks: [char; N]) -> char {
    let kind = board.iter().position(|set| (set >> cell) & 1 == 1);
    kind.map_or(EMPTY, |kind| marks[kind])
}
