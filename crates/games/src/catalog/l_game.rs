//! The L game, on bitboards.

use super::grid::{Grid, SYMMETRIES};
use crate::support::bits::ones;
use crate::{Game, Moves, Notation};

/// Edward de Bono's L game, on a 4×4 board with an L each and two neutral pieces.
///
/// The mover puts their L on a different set of free cells, flipped or not, and
/// may then move one neutral piece to any free cell. Whoever can't move their L loses.
///
/// A position is its rows from the top, with W for the mover's L, as in
/// `oWW./.BW./.BW./.BBo`. A move is the L's new cells in reading order, and then
/// any neutral piece's move, as in `b4c4d4d3+a4a1`.
#[derive(Clone, Debug)]
pub struct LGame {
    /// Every set of cells that an L can cover.
    shapes: Vec<u32>,
}

/// A position of the [`LGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LGameBoard([u32; 3]);

const GRID: Grid = Grid { side: 4 };
const ALL_CELLS: u32 = 0xFFFF;
/// The marks of a board's sets: the mover's L, the opponent's L and the neutral pieces.
const MARKS: [char; 3] = ['W', 'B', 'o'];

impl Default for LGame {
    fn default() -> Self {
        // This L goes three cells down from the top left corner, and then one to the right.
        const UPRIGHT: u32 = 0b0011_0001_0001;
        let mut shapes = Vec::new();
        for row in 0..2 {
            for column in 0..3 {
                let shape = UPRIGHT << (row * GRID.side + column);
                shapes.extend((0..SYMMETRIES).map(|symmetry| GRID.image(shape, symmetry)));
            }
        }
        shapes.sort_unstable();
        Self { shapes }
    }
}

impl LGame {
    /// Every way to set out the pieces.
    pub fn boards(&self) -> Vec<LGameBoard> {
        let mut boards = Vec::new();
        for &mover in &self.shapes {
            for other in self.shapes_clear_of(mover) {
                let free = ALL_CELLS & !(mover | other);
                for second in ones(free) {
                    for first in ones(free).take_while(|&first| first < second) {
                        let neutral = (1 << first) | (1 << second);
                        boards.push(LGameBoard([mover, other, neutral]));
                    }
                }
            }
        }
        boards
    }

    fn shapes_clear_of(&self, occupied: u32) -> impl Iterator<Item = u32> {
        self.shapes.iter().copied().filter(move |shape| shape & occupied == 0)
    }

    fn is_legal(&self, LGameBoard([mover, other, neutral]): LGameBoard) -> bool {
        self.shapes.contains(&mover) && self.shapes.contains(&other) && neutral.count_ones() == 2
    }
}

impl Game for LGame {
    type Position = LGameBoard;

    /// This is `oWW./.BW./.BW./.BBo`. Each hexadecimal digit is a row, with the top row last.
    fn start(&self) -> LGameBoard {
        LGameBoard([0x0446, 0x6220, 0x8001])
    }

    fn moves(&self, board: &LGameBoard, moves: &mut Moves<LGameBoard>) {
        let LGameBoard([mover, other, neutral]) = *board;
        for shape in self.shapes_clear_of(other | neutral) {
            if shape == mover {
                continue;
            }
            // The opponent moves next, so their L comes first.
            moves.push(LGameBoard([other, shape, neutral]));
            let free = ALL_CELLS & !(shape | other | neutral);
            for from in ones(neutral) {
                for to in ones(free) {
                    let moved = neutral ^ (1 << from) ^ (1 << to);
                    moves.push(LGameBoard([other, shape, moved]));
                }
            }
        }
    }

    fn canonical(&self, LGameBoard(sets): LGameBoard) -> LGameBoard {
        LGameBoard(GRID.least_image(sets))
    }
}

impl Notation for LGame {
    fn name(&self, &LGameBoard(sets): &LGameBoard) -> String {
        GRID.name(sets, MARKS)
    }

    fn parse(&self, text: &str) -> Result<LGameBoard, String> {
        const REMEDY: &str = "write four rows with an L of W to move, an L of B and two o, \
            such as oWW./.BW./.BW./.BBo";
        match GRID.parse(text, MARKS).map(LGameBoard) {
            Some(board) if self.is_legal(board) => Ok(board),
            _ => Err(REMEDY.to_owned()),
        }
    }

    fn move_name(&self, from: &LGameBoard, to: &LGameBoard, _: usize, _: bool) -> Option<String> {
        let LGameBoard([_, _, neutral_before]) = *from;
        let LGameBoard([_, moved_l, neutral_after]) = *to;
        let mut name = GRID.cell_names(moved_l);
        if neutral_before != neutral_after {
            name.push('+');
            name += &GRID.cell_names(neutral_before & !neutral_after);
            name += &GRID.cell_names(neutral_after & !neutral_before);
        }
        Some(name)
    }

    fn picture(&self, &LGameBoard(sets): &LGameBoard, swapped: bool) -> Option<String> {
        let marks = if swapped { ['B', 'W', 'o'] } else { MARKS };
        Some(format!("{}   {} to move", GRID.picture(sets, marks), marks[0]))
    }
}
