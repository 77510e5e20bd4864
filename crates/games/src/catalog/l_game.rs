use super::grid::Grid;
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
    /// Every place for an L.
    shapes: Vec<u32>,
}

/// A position of the [`LGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LGameBoard([u32; 3]);

const GRID: Grid = Grid(4);
const ALL: u32 = 0xFFFF;
/// The mover, the opponent and the neutral pieces.
const MARKS: [char; 3] = ['W', 'B', 'o'];

impl Default for LGame {
    fn default() -> Self {
        // Three cells down and one to the right, in each of its six places.
        let upright = (0..6).map(|place| 0x311 << (place / 3 * 4 + place % 3));
        let mut shapes = Vec::from_iter(
            upright.flat_map(|shape| (0..8).map(move |symmetry| GRID.transform(shape, symmetry))),
        );
        shapes.sort_unstable();
        Self { shapes }
    }
}

impl LGame {
    /// Every way to set out the pieces.
    pub fn boards(&self) -> Vec<LGameBoard> {
        let mut boards = Vec::new();
        for &mover in &self.shapes {
            for &other in self.shapes.iter().filter(|&other| other & mover == 0) {
                for second in ones(ALL & !(mover | other)) {
                    let firsts = ones(ALL & !(mover | other)).take_while(|&first| first < second);
                    boards.extend(
                        firsts.map(|first| LGameBoard([mover, other, 1 << first | 1 << second])),
                    );
                }
            }
        }
        boards
    }
}

impl Game for LGame {
    type Position = LGameBoard;

    fn start(&self) -> LGameBoard {
        LGameBoard([0x0446, 0x6220, 0x8001])
    }

    fn moves(
        &self,
        &LGameBoard([mover, other, neutral]): &LGameBoard,
        moves: &mut Moves<LGameBoard>,
    ) {
        for &shape in
            self.shapes.iter().filter(|&&shape| shape != mover && shape & (other | neutral) == 0)
        {
            moves.push(LGameBoard([other, shape, neutral]));
            for from in ones(neutral) {
                for to in ones(ALL & !(shape | other | neutral)) {
                    moves.push(LGameBoard([other, shape, neutral ^ (1 << from | 1 << to)]));
                }
            }
        }
    }

    fn canonical(&self, board: LGameBoard) -> LGameBoard {
        LGameBoard(GRID.least(board.0))
    }
}

impl Notation for LGame {
    fn name(&self, board: &LGameBoard) -> String {
        GRID.name(board.0, MARKS)
    }

    fn parse(&self, text: &str) -> Result<LGameBoard, String> {
        let is_legal = |[mover, other, neutral]: &[u32; 3]| {
            self.shapes.contains(mover) && self.shapes.contains(other) && neutral.count_ones() == 2
        };
        let board = GRID.parse(text, MARKS).filter(is_legal).map(LGameBoard);
        board.ok_or_else(|| "write four rows with an L of W to move, an L of B and two o, such as oWW./.BW./.BW./.BBo".to_owned())
    }

    fn move_name(&self, from: &LGameBoard, to: &LGameBoard, _: usize, _: bool) -> Option<String> {
        let names = |set| String::from_iter(ones(set).map(|cell| GRID.cell_name(cell)));
        let (before, after) = (from.0[2], to.0[2]);
        let plus = if before == after { "" } else { "+" };
        Some(names(to.0[1]) + plus + &names(before & !after) + &names(after & !before))
    }

    fn picture(&self, board: &LGameBoard, swapped: bool) -> Option<String> {
        let marks = if swapped { ['B', 'W', 'o'] } else { MARKS };
        Some(format!("{}   {} to move", GRID.picture(board.0, marks), marks[0]))
    }
}
