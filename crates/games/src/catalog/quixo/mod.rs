mod index;
mod slides;

use std::fmt;
use std::sync::{Arc, OnceLock};

use index::Classes;
use slides::Slides;

use super::grid::Grid;
use crate::support::bits::ones;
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
    /// Made when first needed, since for a side of 5 they take 200 MB.
    classes: Arc<OnceLock<Classes>>,
}

/// A position of [`Quixo`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuixoBoard(u64);

impl QuixoBoard {
    #[inline(always)]
    fn new([mover, other]: [u32; 2]) -> Self {
        Self(u64::from(other) << 32 | u64::from(mover))
    }

    #[inline(always)]
    fn sets(self) -> [u32; 2] {
        [self.0 as u32, (self.0 >> 32) as u32]
    }

    /// As the other player sees it.
    #[inline(always)]
    fn turned(self) -> Self {
        Self(self.0.rotate_left(32))
    }
}

const MARKS: [char; 2] = ['x', 'o'];

impl Quixo {
    /// `None` unless the side is 3, 4 or, as the game is sold, 5.
    pub fn new(side: usize) -> Option<Self> {
        let grid = Some(Grid(side)).filter(|_| (3..=5).contains(&side))?;
        Some(Self { grid, slides: Arc::new(Slides::new(grid)), classes: Arc::default() })
    }

    #[inline(always)]
    fn classes(&self) -> &Classes {
        self.classes.get_or_init(|| Classes::new(&self.slides, self.grid))
    }
}

impl fmt::Debug for Quixo {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Quixo").field(&self.grid.0).finish()
    }
}

impl Game for Quixo {
    type Position = QuixoBoard;

    fn start(&self) -> QuixoBoard {
        QuixoBoard(0)
    }

    #[inline]
    fn moves(&self, board: &QuixoBoard, moves: &mut Moves<QuixoBoard>) {
        for slide in self.slides.allowed_by(board.sets()[1]) {
            moves.push(QuixoBoard(slide.make(board.0)).turned());
        }
    }

    #[inline]
    fn ending(&self, board: &QuixoBoard) -> Option<Outcome> {
        match board.sets().map(|set| self.slides.has_line(set)) {
            [true, _] => Some(Outcome::Win),
            [false, true] => Some(Outcome::Lose),
            [false, false] => None,
        }
    }

    fn canonical(&self, board: QuixoBoard) -> QuixoBoard {
        let images = (0..8).map(|symmetry| self.image(&board, symmetry).sets());
        QuixoBoard::new(images.fold(board.sets(), Ord::min))
    }
}

impl Indexed for Quixo {
    fn title(&self) -> String {
        format!("quixo:{}", self.grid.0)
    }

    fn size(&self) -> u64 {
        index::size(self.grid)
    }

    #[inline(always)]
    fn index(&self, board: &QuixoBoard) -> Option<u64> {
        Some(self.classes().index(&self.slides, board.sets()))
    }

    #[inline]
    fn position(&self, index: u64) -> Option<QuixoBoard> {
        self.classes().board(&self.slides, index).map(QuixoBoard::new)
    }

    #[inline]
    fn unmoves(&self, board: &QuixoBoard, unmoves: &mut Moves<QuixoBoard>) {
        let board = board.turned();
        for slide in self.slides.ending_in(board.sets()[0]) {
            slide
                .take_back(board.0)
                .into_iter()
                .for_each(|before| unmoves.push(QuixoBoard(before)));
        }
    }

    fn symmetries(&self) -> usize {
        8
    }

    #[inline]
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
            let (side, example) = (self.grid.0, self.name(&QuixoBoard::new([2, 1])));
            format!("write {side} rows of {side} cubes, each x for the mover, o or a dot, such as {example}")
        })
    }

    fn move_name(
        &self,
        from: &QuixoBoard,
        _: &QuixoBoard,
        index: usize,
        _: bool,
    ) -> Option<String> {
        let slide = self.slides.allowed_by(from.sets()[1]).nth(index)?;
        Some(ones(slide.from).chain(ones(slide.to)).map(|cell| self.grid.cell_name(cell)).collect())
    }

    fn picture(&self, board: &QuixoBoard, swapped: bool) -> Option<String> {
        let marks = if swapped { ['o', 'x'] } else { MARKS };
        Some(format!("{}   {} to move", self.grid.picture(board.sets(), marks), marks[0]))
    }
}
