//! Quixo, on bitboards. [`slides`] has its moves and lines. [`index`] numbers all its positions,
//! and [`slices`] numbers them a slice at a time.

mod classes;
mod index;
mod slices;
mod slides;

use std::fmt;
use std::sync::{Arc, OnceLock};

use index::Numbering;
use slices::Slicing;
use slides::Slides;

use super::grid::{Grid, SYMMETRIES};
use crate::tablebase::Indexed;
use crate::{Game, Moves, Notation, Outcome};

/// Quixo, on a square of cubes that start blank.
///
/// The mover takes a border cube that is blank or theirs, marks it, and pushes it in
/// from another end of its row or column. A player to move who has a full row, column
/// or diagonal has won, and otherwise has lost if the opponent has one.
///
/// A position is its rows from the top, with x for the mover, as in `o../.../..x`.
/// A move is the cube's cell and then where it is pushed in, as in `a1c1`.
#[derive(Clone)]
pub struct Quixo {
    grid: Grid,
    slides: Arc<Slides>,
    /// This is made when it is first needed, since for a side of 5 it takes 200 MB.
    numbering: Arc<OnceLock<Numbering>>,
    slicing: Arc<Slicing>,
}

/// A position of [`Quixo`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuixoBoard(u64);

/// The mover's cubes are the low half of the word, and the opponent's are the high half.
impl QuixoBoard {
    #[inline(always)]
    fn new([mover, opponent]: [u32; 2]) -> Self {
        Self((u64::from(opponent) << 32) | u64::from(mover))
    }

    #[inline(always)]
    fn mover(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    fn opponent(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// The cubes that either player owns.
    #[inline(always)]
    fn marked(self) -> u32 {
        self.mover() | self.opponent()
    }

    #[inline(always)]
    fn sets(self) -> [u32; 2] {
        [self.mover(), self.opponent()]
    }

    /// The same cubes, with the other player to move.
    #[inline(always)]
    fn swapped(self) -> Self {
        Self(self.0.rotate_left(32))
    }
}

/// The marks of the mover's cubes and of the opponent's.
const MARKS: [char; 2] = ['x', 'o'];

impl Quixo {
    /// `None` unless the side is 3, 4 or, as the game is sold, 5.
    pub fn new(side: usize) -> Option<Self> {
        if !(3..=5).contains(&side) {
            return None;
        }
        let grid = Grid { side };
        Some(Self {
            grid,
            slides: Arc::new(Slides::new(grid)),
            numbering: Arc::default(),
            slicing: Arc::new(Slicing::new(grid)),
        })
    }

    #[inline(always)]
    fn numbering(&self) -> &Numbering {
        self.numbering.get_or_init(|| Numbering::new(&self.slides, self.grid))
    }
}

impl fmt::Debug for Quixo {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Quixo").field(&self.grid.side).finish()
    }
}

impl Game for Quixo {
    type Position = QuixoBoard;

    fn start(&self) -> QuixoBoard {
        QuixoBoard(0)
    }

    #[inline]
    fn moves(&self, board: &QuixoBoard, moves: &mut Moves<QuixoBoard>) {
        let board = *board;
        moves.0.extend(
            self.slides.allowed_by(board.opponent()).map(|slide| (slide.make(board), false)),
        );
    }

    #[inline(always)]
    fn ending(&self, board: &QuixoBoard) -> Option<Outcome> {
        let mover_lines = self.slides.lines(board.mover());
        if mover_lines | self.slides.lines(board.opponent()) == 0 {
            return None;
        }
        // The mover's line counts first, even if the opponent has one too.
        Some(if mover_lines != 0 { Outcome::Win } else { Outcome::Lose })
    }

    fn canonical(&self, board: QuixoBoard) -> QuixoBoard {
        let images = (0..SYMMETRIES).map(|symmetry| self.image(&board, symmetry).sets());
        QuixoBoard::new(images.fold(board.sets(), Ord::min))
    }
}

impl Indexed for Quixo {
    fn title(&self) -> String {
        format!("quixo:{}", self.grid.side)
    }

    fn size(&self) -> u64 {
        index::size(self.grid)
    }

    #[inline(always)]
    fn index(&self, board: &QuixoBoard) -> Option<u64> {
        Some(self.numbering().index(&self.slides, *board))
    }

    #[inline(always)]
    fn position(&self, index: u64) -> Option<QuixoBoard> {
        self.numbering().board(&self.slides, index)
    }

    fn positions_from(&self, first: u64, boards: &mut [Option<QuixoBoard>]) {
        self.numbering().boards_from(&self.slides, first, boards);
    }

    #[inline]
    fn unmoves(&self, board: &QuixoBoard, unmoves: &mut Moves<QuixoBoard>) {
        // The move to be taken back was the opponent's.
        let board = *board;
        let slides = self.slides.ending_in(board.opponent());
        unmoves.0.extend(slides.flat_map(|slide| slide.take_back(board).map(|from| (from, false))));
    }

    #[inline(always)]
    fn symmetries(&self) -> usize {
        SYMMETRIES
    }

    #[inline(always)]
    fn image(&self, board: &QuixoBoard, symmetry: usize) -> QuixoBoard {
        QuixoBoard::new(board.sets().map(|set| self.slides.image(set, symmetry)))
    }
}

impl Notation for Quixo {
    fn name(&self, board: &QuixoBoard) -> String {
        self.grid.name(board.sets(), MARKS)
    }

    fn parse(&self, text: &str) -> Result<QuixoBoard, String> {
        self.grid.parse(text, MARKS).map(QuixoBoard::new).ok_or_else(|| {
            let side = self.grid.side;
            let example = self.name(&QuixoBoard::new([0b10, 0b01]));
            format!("write {side} rows of {side} cubes, each x for the mover, o or a dot, such as {example}")
        })
    }

    fn move_name(
        &self,
        from: &QuixoBoard,
        _to: &QuixoBoard,
        index: usize,
        _swapped: bool,
    ) -> Option<String> {
        let slide = self.slides.allowed_by(from.opponent()).nth(index)?;
        Some(slide.name(self.grid))
    }

    fn picture(&self, board: &QuixoBoard, swapped: bool) -> Option<String> {
        let marks = if swapped { ['o', 'x'] } else { MARKS };
        Some(format!("{}   {} to move", self.grid.picture(board.sets(), marks), marks[0]))
    }
}
